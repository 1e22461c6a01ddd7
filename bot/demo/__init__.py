"""The real bot in simcord's stand-in for Discord, shown in a browser. Internal to Longtable.

It needs the `demo` extra, and reaches into simcord's internals, which is why that is pinned.
Offers `Demo` and `open_demo`; `actors` makes its players play by themselves.
"""

from bot.demo.room import Demo, open_demo

__all__ = ["Demo", "open_demo"]
