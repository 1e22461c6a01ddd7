"""The running host: settings, tables, store, delivery, clocks and the command line.

Only `bot.app.create_bot` and the `longtable` command are offered; the rest is internal.
"""
