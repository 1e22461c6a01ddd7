## Help

help-no-game = **There is no game in this channel.** Open one with a button below or `/game new`, or find players with `/find`. You can play alone against the computer.
help-game = - **{ $game }** · { $description }
help-can-join = **A table of { $game } is open here.** Press **Join** to take a seat.
help-in-lobby = **You have a seat at { $game }.** Press **Start** when everyone is here. The table’s creator can add computer players from its menu.
help-your-turn = **It is your turn at { $game }.** Press **Play**: only you see your choices, **Back** takes one back, and nothing counts until **Confirm**.
    You can also use the `/{ $command }` commands, or type a whole turn: `/play turn:{ $example }`
help-waiting = **It is someone else’s turn at { $game }.** You will be told when it is yours, and `/plan` lets you prepare it now. **More** lets you undo, pause, or lend your seat.
help-watching = **A game of { $game } is under way here.** Under the latest board, **Look closer** shows any part of it. **More** lets you follow the game or step through it.
help-watching-paused = **The game of { $game } here is paused**, until a player resumes it. **More** lets you follow it or step through it.
help-watching-shelved = **The game of { $game } here is shelved.** Its players can resume it, and meanwhile `/game new` opens another.
help-paused = **Your game of { $game } is paused**, and its clocks are stopped. Any player can resume it.
help-shelved = **Your game of { $game } is shelved**: nobody was playing, or I could not post here. Nothing is lost, and any player can resume it.
help-lent = **The computer is playing your seat at { $game }.** You can take it back at any time.
help-lent-waits = **Your seat at { $game } is lent.** Nobody is playing, so the game waits until someone takes their seat back.
help-commands = **Learn** `/tutorial` `/rules` `/legend` `/hint`
    { "**" }Look** `/board` `/score` `/games` `/stats` `/leaderboard`
    { "**" }Compete** `/challenge` `/league`
    { "**" }Manage** `/game` `/settings` `/away` `/forget`
which-game = Which game?
legend-heading = **The icons of { $game }**

## Lists

games-yours = { $count ->
    [0] You have no table under way. `/game new` opens one.
   *[other] **Your tables**
}
games-server = { $count ->
    [0] No table is open in the channels that you can see. `/game new` opens one.
   *[other] **This server’s tables**
}
games-line = { $standing ->
    [yours] ➡️ **Your turn**
    [asked] 🗳️ **Your answer is awaited**
    [lobby] 🪑 Open
    [lent] 🤖 Lent to the computer
    [paused] ⏸️ Paused
    [shelved] 📦 Shelved
   *[running] 🎲 Under way
} · { $game } · { $link }
games-more = …and { $count } more.
games-challenge = 🏁 Your attempt at the weekly challenge is unfinished, and closes { $time }: `/challenge`

## Settings

settings-mine = **Your settings**, on every server
    Notices: { $notices }
    Quiet hours: { $quiet }
    Time zone: { $zone }
settings-quiet = from { $start }:00 to { $end }:00
settings-never-quiet = none
settings-server = **This server’s settings**
    Language of new tables: { $language }
    Pace of new tables: { $pace }
    Games may be opened: { $channels }
settings-opener-language = that of the server, or of whoever opens the table
settings-anywhere = in any channel

## Running a table

button-allow-hints = Allow hints
done-hints = Hints are allowed: try `/hint` on your turn.
done-offered = The channel shows your offer. **Refuse** withdraws it.
duration-days = { $days } d { $hours } h
duration-hours = { $hours } h { $minutes } min
duration-minutes = { $minutes } min
