## The lobby

lobby-open = ## { $game }
    A table is open, for { $least } to { $most } players.
lobby-open-fixed = ## { $game }
    A table for { $most } is open, to play on after turn { $turn } of an earlier game, unrated.
lobby-rematch = ## { $game }
    A rematch! It begins as soon as everyone invited has joined.
lobby-started = ## { $game }
lobby-closed = This table of { $game } was closed before the game began.
lobby-free-seat = *free*
lobby-plays-next = plays next
lobby-invited = ✉️ Invited: { $people }
lobby-setting = { $name }: **{ $value }**
lobby-option = { $name }: { $value }
lobby-pack = Components: { $pack }.
lobby-add = Add: { computer-name }
lobby-remove = Remove: { computer-name }
thread-title = { $game } #{ $table } · { $name }

## Posts

post-begins = The game of { $game } begins. New to it? Try `/tutorial`.
post-next = ➡️ { $player } to play
post-next-lent = ➡️ The computer plays for { $player }
post-next-nobody = ⏸️ { $player } is to play, once someone has taken their seat back
post-moderator = -# 🛡️ { $moderator } used a moderator’s power.
post-deadline = ⏳ time runs out { $time }
post-undone = { $turns ->
    [one] ↩️ { $seat } takes their turn back.
   *[other] ↩️ { $seat } takes their turn back: { $turns } turns are undone.
}
post-resumed = ▶️ { $by } takes the game up again.
post-moved = ▶️ { $by } has brought this game of { $game } here.
post-bare = The game has moved on, but its post could not be sent. `/board` shows the position, and `/play` opens the turn.
position-cut = -# The rest does not fit here: `/board` with its `text` option gives it all.
uploads-limited = -# No picture: Discord is limiting uploads in this server. `/board` gives the position in words.

## Notices

notice-reminder = ⏰ { $seat }, it is your turn at { $game }.
notice-awaited-turn = { $people }, this table is waiting for you. (A direct message could not reach you.)
notice-awaited-question = { notice-awaited-turn }
notice-awaited-invitation = { notice-awaited-turn }
notice-call-seat-lent = 🤖 { $people }, the computer is playing your seat at { $game }. You can take it back at any time.
notice-call-seat-lost = 🔄 { $people }, you were replaced at this table of { $game }, and no longer have a seat.
notice-nobody-plays = ⏸️ Nobody is playing now, so the game waits until someone takes their seat back.
notice-closed = 🛑 { $by } closes this table of { $game }.
notice-call-invitation = ✉️ { $people }, a seat is kept for you at this table of { $game }.
notice-call-question = 🗳️ { $people }, a question above is waiting for your answer.
notice-timeout-wait = ⌛ { $seat } has run out of time. The table keeps waiting; under **More**, the others can have the seat replaced.
notice-timeout-computer = ⌛ { $seat } has run out of time, so the computer plays this turn.
notice-paused = ⏸️ The game is paused. Any player can resume it.
notice-shelved = 📦 Nobody has played for 30 days, so this game is shelved. Nothing is lost: any player can resume it.
notice-deserted = 📦 Nobody is playing any more, so this game is shelved. Nothing is lost: any player can resume it.
notice-abandoned = 🛑 This game of { $game } is abandoned. `/game new` opens another.
notice-ended = 🛑 { $by } ends this game of { $game }. `/game new` opens another.
notice-resigned = 🏳️ { $old } resigns. The computer takes the seat ({ $colour }).
notice-lent = 🤖 { $old } lends their seat ({ $colour }) to the computer.
notice-left-server = 🤖 { $old } has left the server. The computer keeps the seat ({ $colour }).
notice-missed = 🤖 { $old } has run out of time three turns running. The computer keeps the seat ({ $colour }) until they come back.
notice-back = 👋 { $old } is back in their seat ({ $colour }).
notice-seat-taken = 🔄 { $new } takes over from { $old } ({ $colour }).
notice-seat-filled = 🔄 { $new } takes over from the computer ({ $colour }).
notice-replaced = 🤖 The computer replaces { $old } ({ $colour }).
notice-hint = 💡 { $by } took a hint, so this game is no longer rated.
notice-hints-allowed = 💡 `/hint` is now open to every player, and this game is no longer rated.
notice-declined-end = { $by } says no: the game goes on.
notice-declined-undo = { $by } says no: the turn stands.
notice-declined-pause = { $by } says no: there is no pause.
notice-declined-seat = { $by } says no: the seat does not change hands.
notice-declined-hints = { $by } says no: the game stays rated, without hints.
notice-withdrawn = { $by } withdraws their question.
notice-lapsed = 🗳️ The question from { $by } has had no answer for 3 days, and is dropped.

## Direct messages

direct-turn = It is your turn at { $game }: { $link }
direct-reminder = ⏰ A table of { $game } is still waiting for you: { $link }
direct-question = A table of { $game } needs your answer: { $link }
direct-invitation = You are invited to a game of { $game }: { $link }
direct-seat-lent = You ran out of time three turns running, so the computer is playing your seat at { $game }. You can take it back: { $link }
direct-seat-lost = You were replaced in a game of { $game }, and no longer have a seat there: { $link }
direct-scoring = There has been a scoring in the game of { $game } that you follow: { $link }
direct-end = The game of { $game } that you follow is over: { $link }
direct-abandoned = The game of { $game } that you follow was abandoned: { $link }

## Alt text and files

alt-board = { $game }, { $status }. { $player } to play. Scores: { $scores }.
alt-board-over = { $game }, game over. Final scores: { $scores }.
alt-chart = A chart of each player’s score, turn by turn.
alt-projected-chart = A chart of each player’s projected total, turn by turn.
alt-projected = Projected totals: { $scores }.
alt-replay = An animated replay of the game.
alt-preview = A preview of your turn. { $prompt }
alt-hand = Your hand, as the message lists it.
alt-legend = The game’s icons, each with its meaning. /rules says the same in text.
transcript-title = { $game }, as a spectator saw it. Players: { $players }.
