## The demo's page

demo-title = Longtable demo
demo-note = offline demo, on simcord
demo-as = Playing as
demo-private = Only you can see this
demo-channel = board-games
demo-welcome =
    ## Welcome to Longtable
    This is the real bot, in a stand-in for Discord that runs on your computer. You begin as { $name }.
    1. Press a **Play** button below to open a table, or **Learn** for a five-minute tutorial.
    2. Add an opponent under **Computer players…**, or become someone else with **Playing as** at the top and press **Join**.
    3. Press **Start**, then **Play** under the board, as the player whose turn it is.

    Type `/` for every command: `/help` says what you can do, and `/game end` frees the table.
    -# Threads and direct messages are not shown here. The games are forgotten when the demo stops.
