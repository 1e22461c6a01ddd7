"""The actions of the tiles, WK-4 to WK-14.

A function named `..._steps` lists what is legal. The others play a step that is known to be legal:
they take the position, the mover and the step's words, and return the events.
"""
