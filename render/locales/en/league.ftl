## Commands

command-league = A league: rounds of games, with standings
    .name = league
command-league-new = Open a league’s sign-up in this channel
    .name = new
command-league-join = Sign up for the league
    .name = join
command-league-leave = Withdraw from the league
    .name = leave
command-league-start = Close the sign-up and open the first round
    .name = start
command-league-standings = The league’s standings
    .name = standings
command-league-results = A round’s tables and results
    .name = results
command-league-table = Find your table in this round
    .name = table
command-league-rules = How a league is played and scored
    .name = rules
command-league-export = The standings and results, for a spreadsheet
    .name = export
command-league-correct = Correct a table’s result, in public
    .name = correct
command-league-remove = Take someone out of the league, in public
    .name = remove
command-league-move = Bring the league to this channel
    .name = move
command-league-cancel = Stop the league for good, with no podium
    .name = cancel
argument-league = Which league, if not this channel’s
    .name = league
argument-league-players = How many players at a table
    .name = players
argument-league-rounds = How many rounds (3 unless you say)
    .name = rounds
argument-league-name = The league’s name
    .name = name
argument-league-days = Days for a round (by pace: 28 relaxed, 21 daily, 3 hours live)
    .name = days
argument-league-hours = Hours for a round, added to its days if you give any
    .name = hours
argument-league-option = One of the game’s own settings
    .name = option
argument-league-round = Which round
    .name = round
argument-league-table = The table’s number in that round
    .name = table
argument-league-player = Whom to take out

## Controls

button-league-join = Sign up
button-league-leave = Withdraw
button-league-start = Start
button-league-view = Standings
button-league-table = My table
button-league-rules = League rules
button-league-export = Export
button-league-new = New league
button-league-manage = Organise
button-league-move = Move here
button-league-cancel = Cancel the league
button-league-remove = Remove
button-league-correct = Correct table { $table }
button-league-earlier = Previous tables
button-league-later = Next tables
menu-league-page = Other ranks…
menu-league-results = A round’s results…
menu-league-remove = Remove someone…
league-page = { $first } to { $last }
league-field-game = Game
league-field-size = Players at a table
league-field-rounds = Rounds
league-field-name = Name
league-correction = Correct round { $round }, table { $table }
league-managing = All that you do here is announced in the league’s channel. To correct a result, open its round.

## The league

league-title = { $game } league
league-thread = League { $league } · round { $round } · table { $table } · { $game }
league-stage = { $status ->
    [signup] Sign-up
    [finished] Final standings
    [cancelled] Cancelled
   *[running] Round { $round } of { $rounds }
}
league-round = Round { $round }
league-hours = { $hours ->
    [one] 1 hour
   *[other] { $hours } hours
}
league-days = { $days ->
    [one] 1 day
   *[other] { $days } days
}
league-terms = { $game } · tables of { $size } · { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
} of up to { $length } · pace: { $pace }
league-organiser = Organiser: { $name }
league-signed-up = Signed up: { $count } (at most { $most }). The organiser or a moderator presses **Start**.
league-signup-closed = The sign-up is closed, with { $count } of { $most } places taken.
league-others = { $count } more
league-rest = … and { $count } more: press **Standings**.
league-opening = The round’s tables are opening.
league-progress = { $count ->
    [one] 1 game is
   *[other] { $count } games are
} under way. The round ends { $time } at the latest.
league-stall = ⏸️ The league is waiting, and so is the round’s deadline. { $cause ->
    [permission] I lack a permission in its channel. A moderator can grant Create Public Threads, Send Messages in Threads, Attach Files and Embed Links, or the organiser can use `/league move` in another channel.
    [league-needs-channel] Its channel is gone or out of my reach. The organiser or a moderator can use `/league move` in another.
    [too-many-threads] This server has too many active threads. A moderator can close some, and I try again every 5 minutes.
    [too-many-tables] This server has as many tables under way as it may. I try again every 5 minutes.
    [game-missing] Its game is no longer installed. Whoever hosts the bot can put it back.
   *[other] Discord would not open a thread. I try again every 5 minutes.
}
league-points = { $points ->
    [one] 1 point
   *[other] { $points } points
}
league-standing-brief = `{ $rank }` { $name } · { league-points }
league-standing = { league-standing-brief } · won { $wins } of { $games } · opponents { $opponents }
league-departure = { $departure ->
    [removed] removed
    [left] left the server
    [absent] absent
   *[withdrew] withdrew
}
league-forfeit = forfeit
league-place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
}
league-undecided = under way
league-ending = { $ending ->
    [deadline] stopped at the deadline
    [abandoned] abandoned
    [walkover] walkover
    [bye] bye
   *[finished] finished
}{ $corrected ->
    [1] , then corrected
   *[0] { "" }
}
league-match = Table { $table } ({ $ending }): { $players }
league-bye = { $name } sits this round out, for { $points } points.
league-podium-line = { $medal } { $names } · { league-points }
league-ahead-on-wins = ahead on outright wins ({ $own } to { $other })
league-ahead-on-opponents = ahead on opponents’ average points ({ $own } to { $other })
league-rules =
    - **Points.** Staying to the end of a game gives { $least }. Another { $share } go by the share of your opponents that you beat, a tie counting half: a win is { $most } at any size of table. Ties in the standings go to outright wins, then to your opponents’ average points; beyond that the rank is shared.
    - **Forfeits** give nothing: resigning, being replaced, or leaving over a third of your turns to the computer, which plays when your time runs out. After two running, you are paired no more.
    - **The deadline** of a round moves only when the bot cannot play: never for a pause or for away dates. A game still going is then placed by its scores as they stand, and whoever kept it waiting for over half the round forfeits.
    - **At the table**, the settings are locked. There are no hints, an undo that could reveal something needs the others’ consent, and nobody can take your seat but the computer. A game ended by agreement or by a moderator is a tie between those who stayed. A rematch does not count.
    - **If you withdraw**, you forfeit your game under way and keep your points. If you leave the server, the computer plays your turns, and you are paired no more.
picture-league-games = Games
picture-league-wins = Wins
picture-league-points = Points
alt-league = { $stage }. Rank, name and points: { $standings }
league-column-rank = Rank
league-column-name = Name
league-column-account = Account
league-column-points = Points
league-column-wins = Wins
league-column-opponents = Opponents’ average
league-column-departure = Departure
league-column-table = Table
league-column-seat = Seat
league-column-place = Place
league-column-score = Score
league-column-ending = Ending
league-column-in-round = Round { $round }: { $column }

## Announcements

league-news-started = 🏁 { $by } starts { $league }, with { $count } entrants.
league-news-round = 📣 { $league }: round { $round } of { $rounds } is open, with a thread for each table. It ends by { $time }.
league-news-withdrew = 🏳️ { $who } withdraws from { $league }.
league-news-left = 🏳️ { $who } has left the server, and is out of { $league }.
league-news-absent = 🏳️ { $who } has forfeited two games running, and is out of { $league }.
league-news-removed = 🛡️ { $by } removes { $who } from { $league }.
league-news-organiser = 📋 { $league } had lost its organiser, so { $who } takes over.
league-news-moved = 📋 { $by } brings { $league } to this channel.
league-news-cancelled = 🛑 { $by } cancels { $league }. Any game under way can be played out, and no longer counts.
league-news-corrected =
    ✏️ { $by } corrects table { $table } of round { $round } in { $league }.
    Before: { $before }
    Now: { $after }
league-news-too-few = 🛑 Too few entrants remain in { $league } for another round.
league-news-stalled = { $league } · { league-stall }
league-news-expired-signup = 🛑 { $league } was not started within 30 days, and is cancelled. `/league new` opens another.
league-news-expired-running = 🛑 { $league } could not go on for 30 days, and is cancelled. `/league new` opens another.

## At a league's table

notice-call-league-table =
    🏆 League game: round { $round } of { $rounds }, table { $table }. { $people }
    You have until { $time } at least. At the round’s deadline, which no pause extends, it is scored as it stands: see `/league rules`.
notice-call-league = 🏆 { $people }, your league game of { $game } has begun here.
notice-awaited-league = { notice-call-league }
direct-league = Your league game of { $game } has begun: { $link }
notice-league-deadline = ⏰ The round’s deadline has come, so this game stops, and the league scores it as it stands. See `/league results`.
notice-league-walkover = 🏆 The league has scored this game as a walkover. Playing on or ending it no longer changes your points.
post-league-thread = 🔁 This league game lost its thread, and goes on here from where it was.
league-note-forfeit = 🏆 In the league, that is a forfeit, worth no points.
league-note-tie = 🏆 In the league, that is a tie between those who stayed.
league-note-lent = 🏆 In the league, leaving over a third of your turns to the computer is a forfeit, worth no points.

## Answers

sure-league-start = Start with { $count } entrants, at { $tables ->
    [one] 1 table
   *[other] { $tables } tables
}? Nobody can sign up afterwards.
sure-league-leave = Withdraw for good? You forfeit your game under way, if any, and are paired no more. You keep the points that you have.
sure-league-cancel-signup = Cancel this league for good? Its sign-up closes.
sure-league-cancel-running = Cancel this league for good? It gets no podium, and its games under way no longer count.
sure-league-remove-signup = Take { $name } off the list? It is announced in the channel. Until the start, they can sign up again.
sure-league-remove-running = Remove { $name } for good? They forfeit their game under way, if any, and keep their points. It is announced in the channel.
done-league-opened = The sign-up is open. You are the organiser: sign up too if you want to play.
done-league-joined = You are signed up. You will be called when your first table opens.
done-league-left-signup = You are off the list.
done-league-left-running = You have withdrawn from the league.
done-league-started = The league has started, and its tables are opening. From here it runs itself.
done-league-cancelled = The league is cancelled.
done-league-removed = They are out of the league.
done-league-moved = The league is now in this channel, where its next tables will open.
done-league-corrected = The result is corrected, and announced in the league’s channel.
done-league-export = Here are the standings and every result, as a CSV file.
refused-no-league = There is no league here. `/league new` opens one.
refused-league-gone = I find no such league here. `/league standings` lists those that you can see.
refused-which-league = Several leagues are under way. Use the command in the channel of the one that you mean: { $channels }
refused-league-signup = This league has not started. Its organiser or a moderator can use `/league start`.
refused-league-running = This league has already started. `/league standings` shows where it stands.
refused-league-finished = This league is over. `/league standings` shows how it ended, and `/league new` opens another.
refused-league-cancelled = This league was cancelled. `/league new` opens another.
refused-league-needs-channel = A league needs a text channel that I can see, to open a thread for each table. Use `/league new` or `/league move` in one.
refused-league-channel-busy = This channel already has a league under way. Use another channel, or see `/league standings`.
refused-too-many-leagues = This server already has { $most } leagues under way, which is the limit. Finish or cancel one first.
refused-league-size = Choose another size of table: { $game } has { $count ->
    [0] none for a league
   *[other] tables of { $sizes }
}.
refused-league-length = A league has 1 to { $rounds } rounds, each of { $days } days at most.
refused-league-option = That is not a setting of { $game } that a league can choose. Pick one of those suggested.
refused-league-not-yours = Only the league’s organiser or a moderator can do that.
refused-league-entered = You are already signed up.
refused-league-full = This league has { $most } entrants, which is the limit. `/league new` opens another, in another channel.
refused-league-not-entered = You are not playing in this league. `/league standings` shows where it stands.
refused-league-no-such-entrant = That person is not playing in this league. `/league standings` lists who is.
refused-league-too-few = A league needs at least { $least } entrants. Each presses **Sign up**, or uses `/league join`.
refused-league-own-game = That would decide a game of your own. Ask a moderator who does not play in it.
refused-league-no-such-round = Round { $round } has not begun. `/league standings` shows where the league stands.
refused-league-no-such-table = Round { $round } has no table { $table }. `/league results` lists its tables.
refused-league-no-result = That game is still under way. Its result can be corrected once it has one.
refused-league-same-result = Those are the places that it already has, so nothing was changed.
refused-league-seat = In a league, nobody can take someone else’s seat. A seat can be lent to the computer, or resigned.
