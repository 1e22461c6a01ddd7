## Buttons

button-join = Join
button-leave = Leave
button-start = Start
button-rotate = Rotate seats
button-play = Play
button-score = Score
button-hand = Hand
button-more = More
button-rematch = Rematch
button-history = Replay
button-back = Back
button-confirm = Confirm
button-confirm-what = Confirm: { $what }
button-why-not = Why not?
button-hint = Hint
button-hint-anyway = Take the hint
button-use-hint = Prepare this turn
button-undo = Undo my turn
button-pause = Pause
button-resume = Resume
button-lend = Lend my seat
button-take-back = Take my seat back
button-resign = Resign
button-end = Abandon the game
button-agree = Agree
button-refuse = Refuse
button-follow = Follow
button-unfollow = Stop following
button-export = Export
button-legend = Legend
button-rules = Rules
button-tutorial = Tutorial
button-computer = The computer
button-play-on = Play on from here
button-forget = Forget me
button-new-game = Play { $game }
button-tutorial-game = Learn { $game }
button-rules-game = { $game }
button-legend-game = { $game }

## Menus

menu-look = Look closer…
menu-computers = Computer players…
menu-settings = Change a setting…
menu-hand-over = Hand my seat to…
menu-replace = Replace someone absent…
menu-newcomer = Choose someone…
menu-review = Review a past game…
menu-topics = Read on…
menu-new-game = Play a game…
menu-tutorial-game = Learn a game…
menu-rules-game = Choose a game…
menu-legend-game = Choose a game…
part-board = The whole board
part-text = The position as text

## The panel

panel-heading = **Your turn** · { $status }
panel-since = Since your last turn:
panel-held-ends = Ready: **{ $choice }**. Confirm ends your turn.
panel-held-reveals = Ready: **{ $choice }**. This reveals something, so there is no going back once you confirm.
panel-next-page = More choices (page { $page } of { $pages })
panel-played = ✅ Turn played.
panel-played-again = ✅ Turn played, and you play again.
panel-left-over = Confirm what is here first. Not played yet: { $rest }
why-line = 🚫 **{ $what }**: { $why }
why-nothing = Every choice is open to you just now.
hint-warning = This game is rated. A hint makes it unrated for everyone, and the channel is told.
hint-needs-agreement = This game is rated and well under way. Hints would make it unrated, so the other players must agree.
hint-heading = 💡 **The computer (normal) would play:**
hint-draws = The rest depends on what is revealed: ask again afterwards.
hint-label = the hint
history-heading = **After turn { $turn }** of { $last }
rules-search = -# To look up a tile, a card or any word, type it after `/rules topic:`
rules-mention = { $title } · mentions “{ $words }”
legend-in-text = In messages and menus: { $key }.

## Running a table

more-heading = **{ $game }** · table { $table }
more-rated = This game is rated.
more-unrated-computer = Unrated: it began with a computer player.
more-unrated-hint = Unrated: a hint was taken, or hints were allowed.
more-unrated-record = Unrated: it goes on from an earlier game.
sure-end = Abandon the game, with no winner? It ends for good once the other players have agreed.
sure-resign = Resign for good? The computer takes your seat, and you rank last. To be away for a while, lend your seat instead.
replace-by-whom = Who should take over from { $seat }?
export-record = Here is the record. `/game load` reviews it, or plays on from any turn.
export-transcript = This game can still go on, so here is what a spectator saw. The whole record is given once it is over.
done-file-sent-directly = Discord is limiting uploads in this server, so I have sent you the file by direct message.
refused-no-way-for-a-file = Discord is limiting uploads in this server, and I cannot send you a direct message. Allow them in this server’s Privacy Settings, then try again.
done-opened = Your table is open in { $channel }. Wait for friends to join or add a computer player, then press **Start**.
done-rematch = You have a seat at the rematch, in { $channel }.
done-joined = You have a seat.
done-left = You have left the table.
done-started = The game has begun.
done-changed = Done. The lobby shows the change.
done-asked = The channel shows your request. It takes effect once the players it names agree.
done-ended = The table is closed.
done-paused = The game is paused.
done-undone = Your turn is taken back. **Play** opens it again.
done-resumed = The game goes on.
done-following = You will get a direct message at each scoring and at the end, outside your quiet hours.
done-unfollowed = You no longer follow this table.
done-lent = The computer plays for you, and any plans are cancelled. **Play** lets you take your seat back.
done-back = The seat is yours again.
done-resigned = You have resigned.
done-replaced = The seat has changed hands.
