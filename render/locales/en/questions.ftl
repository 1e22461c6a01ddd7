## A question's message

question-end = 🗳️ { $by } proposes to abandon the game, with no winner.
question-pause = 🗳️ { $by } proposes a pause: no clocks and no reminders.
question-hints = 🗳️ { $by } asks to allow hints. The game would no longer be rated.
question-undo = 🗳️ { $by } asks to take back their last turn, after seeing { $seen }.
question-hand-over = 🗳️ { $seat } offers their seat to { $new }.
question-replace = 🗳️ { $by } proposes that { $new } take over from { $seat }. After 3 days, a player’s silence counts as a yes.
question-replace-by-computer = 🗳️ { $by } proposes that the computer take over from { $seat }. After 3 days, silence counts as a yes.
question-fill = 🗳️ { $by } proposes that { $new } take over from { $seat }.
question-awaits = Waiting for { $people }
seen-draw = a card or a tile that was hidden
seen-refill = what chance brought as the turn ended
seen-computer = the computer’s play
seen-people = other people’s play
the-computer = the computer
question-undo-quiet = 🗳️ { $by } asks to take back their last turn, which was played late or has been taken back three times.
question-as-moderator = 🗳️ { $by }, as a moderator, asks { $new } to take over from { $seat }.
question-erases = { $count ->
    [one] This erases { $count } turn: { $whose }.
   *[other] This erases { $count } turns: { $whose }.
}
question-erases-of = { $count } by { $player }
question-agreed = { $reason ->
    [silence] ✅ Passed: nobody refused in 3 days
   *[other] ✅ Agreed
}
question-refused = ❌ Refused by { $by }
question-withdrawn = ↩️ Withdrawn by { $by }
question-dropped = 🚫 Dropped: { $reason ->
    [over] the game is over
    [shelved] the game is shelved
    [paused] the game is paused
    [moved] the game has moved to another channel
    [unrated] the game is no longer rated
    [not-absent] that player no longer counts as absent
    [played] the game has moved on
    [no-time] the time for that turn has run out
    [lapsed] it had no answer for 3 days
   *[seats] the people at the table have changed
}
question-gone = 🗳️ This question is closed. Ask again if need be.

## Asking first, and what came of it

button-cancel = Cancel
button-close = Close the table
button-hand-over = Offer my seat
button-replace = Replace
sure-close = Close this table before its game begins?
sure-end-alone = Abandon the game, with no winner? Nobody else has to agree, so it ends at once, for good.
sure-hints = Allow hints? Nobody else has to agree, so the game is unrated at once, for good.
sure-end-as-moderator = Abandon this game as a moderator? It ends at once, for good, with no winner, and the channel is told that you did it.
sure-resign-last = Resign for good? You are the last person at this table, so the game is abandoned. To be away for a while, pause it instead.
sure-hand-over = Offer your seat to { $new }, for good? It counts as leaving the game, and in a rated game you rank last.
sure-replace = Replace { $seat } with { $new }, for good? It counts as their leaving the game, and in a rated game they rank last.
sure-replace-last = { $seat } is the last person at this table, so replacing them with { $new } abandons the game, for good.
sure-fill = Have { $new } take over from { $seat }, for good?
sure-once-agreed = It happens once those asked have agreed.
sure-at-once = It happens at once.
done-cancelled = Nothing was changed.
done-agreed = That question was already open, so this counts as your yes. It waits for the others.
done-already-asked = A question on this subject is already open in the channel, so yours was not put. It is posted again if it was deleted. Wait for the answers; its author can withdraw it with **Refuse**.
done-abandoned = The game is abandoned. `/game new` opens another.
done-lent-waits = Your seat is lent. Nobody else is playing, so the game waits: **Play** lets you take your seat back.
done-resumed-waits = The game is taken up, but nobody is playing, so it waits until someone takes their seat back with **Play**.
refused-undo-no-time = Your time for that turn has run out, so the computer would play it at once. The turn stands.
refused-seat-changed = That seat has changed hands meanwhile, so nothing was done. **More** shows who has it now.
refused-question-about-you = This question is about your seat, so your answer is not awaited. To stay, play a turn, or take your seat back if the computer has it.
refused-newcomer-gone = That person is no longer on this server. Choose someone else.
refused-moderator-plays = You play in this game, so you are an ordinary player there. Ask another moderator to move it.
refused-rival-cannot-see = I cannot confirm that { $name } sees this channel, and you play against them. Choose a channel that every player sees, or ask another moderator.
