## Where and when

refused-no-game = There is no game in this channel. Open one with `/game new`, or find yours with `/games`.
refused-not-in-server = This server has my commands, but I am not a member of it, so I cannot post or host a game here. Someone with Manage Server can [invite me with this link](<{ $link }>).
refused-other-game = You are looking at a game of { $game }. Use `/{ $command }` or `/play`.
refused-channel-busy = This channel already has a table. Use another channel, add `thread:True` to `/game new`, or close it with `/game end`.
refused-not-here = This server keeps its games to { $channels }. Open yours there.
refused-too-many-tables = This server already has { $most } tables under way, which is the limit. Finish or end one first.
refused-permission = { $count ->
    [one] I lack a permission there: **{ $names }**. Ask a moderator to grant it, then try again.
   *[other] I lack these permissions there: **{ $names }**. Ask a moderator to grant them, then try again.
}
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-attach-files = Attach Files
permission-embed-links = Embed Links
permission-create-public-threads = Create Public Threads
refused-thread-locked = This thread is locked. A moderator can unlock it, or move the game with `/game resume` in another channel.
refused-private-thread = I am not in this private thread, so I cannot post in it. Mention me here, then try again.
refused-no-thread-here = A thread can only be opened from a text channel. Leave out `thread` to play right here.
refused-forum-closed = You cannot post in that forum. Choose another.
refused-too-many-threads = This server has too many active threads. Leave out `thread` and `forum` to play in this channel.
refused-thread-refused = Discord would not open the thread. Try again, or leave out `thread` and `forum` to play in this channel.

## The state of the table

refused-table-lobby = The game has not started yet. Press **Start** on the table’s message, or use `/game start`.
refused-table-running = The game has already started, so it is too late to join it or change its settings. `/board` shows it, and `/game new` opens another table elsewhere.
refused-table-shelved = This game is shelved. A player or a moderator can take it up with `/game resume`.
refused-table-finished = This game is over. `/score` shows the result, and `/game new` opens another.
refused-table-abandoned = This game was abandoned. `/game new` opens another.
refused-table-closed = This table was closed. `/game new` opens another.
refused-table-gone = I cannot find that table here. `/games` lists yours.
refused-table-elsewhere = That table is in another channel. `/games` links to yours.
refused-table-set-aside = The stored data of table { $table } is damaged, so it has been set aside. Tell this bot’s host, who may have a backup. `/game new` works here meanwhile.
refused-game-missing = This table plays “{ $game }”, which this bot no longer offers. The table is kept: ask the host to install the game again. `/game new` works here meanwhile.
refused-table-newer = This game needs a newer version of the bot. It is safe; ask the host to upgrade.
refused-paused = The game is paused. Any player can take it up with `/game resume`.
refused-not-paused = This game is neither paused nor shelved. `/play` opens the turn.
refused-move-needs-moderator = Only a moderator can move a game to another channel. Resume it where it was, or ask one.

## The lobby

refused-join-first = Only people with a seat can do that. Press **Join** first.
refused-already-seated = You already have a seat. The table’s message shows what it waits for.
refused-table-full = Every seat is taken. `/game new` opens another table, in another channel or a thread.
refused-seats-reserved = The free seats are kept for people who were invited. Open another table elsewhere, or wait for one to decline.
refused-too-many-invited = This table seats { $most } at most, you included. Invite fewer people.
refused-too-few-players = This table needs { $least } players. Wait for someone to join, or add a computer player.
refused-no-computer = There is no such computer player at this table.
refused-no-such-option = That setting does not exist in { $game }. Leave it out.
refused-option-unreadable = “{ $text }” names no setting and value. Pick one from the list that `option:` offers.
refused-options-fixed = This table goes on from an earlier game, so its rules cannot change.
refused-nothing-set = Choose at least one setting to change.
refused-no-such-pack = No single pack is called “{ $pack }”. Installed: { $packs }.
refused-not-a-person = Bots cannot be seated. For a computer player, use the table’s menu.
refused-lobby-not-yours = Only this table’s creator, { $creator }, or a moderator can close it. **Leave** gives up your own seat.
refused-leave-running = The game has started. To step away, lend your seat or resign with `/game seat`.
refused-rematch-not-yours = Only this game’s players can call a rematch: the last person to have had each seat. `/game new` opens a table of your own.

## Playing

refused-not-seated = You have no seat at this table. You can watch with `/board`, or open your own with `/game new` in another channel.
refused-not-your-turn = It is not your turn: { $player } is to play. Meanwhile, `/plan` prepares your next turn, and `/board` shows the position.
refused-seat-lent = The computer is playing your seat. Take it back first, with `/game seat`.
refused-timed-out = Your time ran out, so the computer is playing this turn. The next one is yours.
refused-stale = 🔄 That control was out of date, so it changed nothing.
refused-outdated = That button or command is out of date. `/play` or `/help` gives a fresh one.
refused-bad-argument = I could not use one of the values you gave. Pick it from Discord’s list, and try again.
refused-nothing-to-confirm = Your turn is not ready to confirm. `/play` shows what is left to choose.
refused-nothing-to-take-back = No choice of yours is waiting for **Confirm**, so there is none to go back on. For what you have already confirmed, a draw included, use `/game undo`.
refused-step-confirm-first = Your last choice is waiting for **Confirm**. Confirm it or go back first.
refused-step-draft-too-long = This draft has too many steps. Confirm it, go back, or start afresh with `/play turn:`.
refused-typed-command = { $cause }
refused-typed-turn = I stopped at “{ $piece }”, and changed nothing. { $cause }
refused-hints-off = This table plays without hints. `/rules` is always open.

## Undoing, voting and seats

refused-nothing-to-undo = You have no confirmed turn to take back. While you prepare one, use **Back**.
refused-undo-outdated = That is no longer your last turn, so nothing changed. `/game undo` takes back the latest.
refused-undo-strict = Something was revealed or played since, and this table’s undo is strict. The turn stands.
refused-question-over = That question is settled, or the game has moved on. Ask again if need be.
refused-question-not-yours = Your answer is not awaited on this question.
refused-just-refused = That was turned down a moment ago. You can ask again { $time }.
refused-no-such-seat = That person has no seat at this table. **More**, under the board, lists those who have.
refused-has-a-seat = That person already has a seat at this table. Choose someone else.
refused-had-a-seat = That person has played another seat in this game, and may know its secrets. Choose someone else.
refused-already-computer = The computer already plays that seat. Name a person to take it.
refused-not-absent = Players can replace only someone absent: out of time at a table that waits, or for 2 turns running where the computer steps in; 4 days late with no clock; or found gone from the server at a reminder. Wait, or ask a moderator who is not in this game.
refused-is-away = That player is away until { $until }, and the table cannot replace them meanwhile. Wait, or ask a moderator who is not in this game.
refused-seat-not-lent = Your seat is not on loan. `/play` opens your turn when it comes.
refused-name-newcomer = Say who is to take your seat, with `to`. To leave it to the computer, lend it or resign.
refused-too-many-followers = This table already has { $most } followers, which is the limit. You can still watch the channel.

## Look-ups and settings

refused-no-such-part = This game has no such close-up. Pick one from the list that `/board` offers.
refused-no-such-topic = The rules say nothing of “{ $topic }”. Try another word, or `/rules` alone for the overview. `/help` is for the bot itself.
refused-no-picture = I could not draw that just now. Try again in a moment, or read `/rules`.
refused-not-manager = Only someone with the Manage Server permission can do that. `/settings me` holds your own settings.
refused-too-many-channels = At most { $most } channels can be listed. Take one off first.

## Records

refused-record = I cannot load this file{ $place ->
    [move] { " " }(move { $number })
    [line] { " " }(line { $number })
   *[file] { "" }
}: { $cause }
    -# { $detail }
refused-record-briefly = I cannot load this file: { $cause }
refused-record-too-slow = I cannot load this file: I could not check it within { $seconds } s. `longtable replay` checks it with no such limit.
record-too-large = it is larger than { $limit } kB.
record-not-a-record = it is not the record of a game. `/game export` gives one once a game is over.
record-damaged = it is damaged.
record-newer-format = it comes from a newer version of the bot.
record-unknown-game = I do not host its game.
record-newer-rules = it was played under newer rules than mine.
record-bad-pack = its components are not valid.
record-bad-setup = its set-up is not valid.
record-wrong-seat = a seat plays out of turn.
record-illegal-step = a step breaks the rules.
record-wrong-chance = a draw or a roll is impossible.
record-wrong-score = its score is not the one that its moves give.

## The host

refused-too-fast = You are going faster than I can answer, so I skipped this one. Wait a moment.
refused-hint-too-late = That turn was over before its hint was ready, so no hint was given.
refused-too-busy = I have too much to work out just now, so nothing was done. Try again in a minute.
refused-restarting = I am restarting, so nothing was done. Try again in a minute; your game is safe.
refused-not-saved = My database did not answer, so nothing changed. Try again in a moment, and tell this bot’s host if it lasts.
refused-no-answer = Discord did not take my answer. Your game is safe: `/play` shows where it stands.
refused-our-fault = Something went wrong on my side, and has been logged. Your game is safe: `/play` shows where it stands.
