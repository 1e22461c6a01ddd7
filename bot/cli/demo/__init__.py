"""`longtable demo`: the real bot in simcord's stand-in for Discord, shown in a browser.

Only `command` can be imported without the `demo` extra. The rest reaches into simcord's internals,
which is why that is pinned.
"""
