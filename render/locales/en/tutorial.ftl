## The tutorial

tutorial-begins = -# This is a game against the computer, and only you see it. If you leave, `/tutorial` brings you back.
tutorial-left = **Your { $game } tutorial is where you left it** · { $status }
tutorial-own-way =
    ### You know how to play
    Now see how the game ends. **{ button-skip-ahead }** lets the computer play your side, up to the next result. Or play on yourself: **{ button-hint }** suggests a turn.
tutorial-can-skip = -# The lessons are over. `/tutorial` lets you skip ahead.
tutorial-result = { $winner ->
    [you] ### 🏆 You win, by { $yours } to { $theirs }
    [computer] ### 🏆 The computer wins, by { $theirs } to { $yours }
   *[both] ### 🏆 You share the win, at { $yours } each
}
tutorial-tie-break = The scores are level, so the tie-break decided.
tutorial-over = That is all you need. Open a real table, with friends or against the computer. `/rules` explains any detail.
button-continue = Continue
button-skip-ahead = Skip ahead
button-play-myself = Play on myself
button-start-again = Start again
button-to-tutorial = Back to the tutorial

## Which game a command acts on

about-tutorial = -# In your { $game } tutorial
about-record = -# In the record of { $game } that you loaded
about-game = -# In this channel’s game of { $game }
button-to-channel = This channel’s game
