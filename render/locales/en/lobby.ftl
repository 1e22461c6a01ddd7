## The lobby

lobby-sized = ## { $game }
    A table for { $most } is open. It starts by itself once it is full.
lobby-creator = -# Creator: { $name }
lobby-awaited = ⏳ Before the start, { $people } must accept the settings below with **I’m ready**.
lobby-friendly = **Friendly** (unrated)
lobby-with-computer = **Unrated** (with a computer player)
lobby-private = **By invitation**
pace-hours = { $hours } h a turn
more-unrated-friendly = Unrated: it is a friendly game.
button-ready = I’m ready
button-manage = Manage
notice-call-ready = ⏳ { $people }, this game of { $game } is about to start. Are you ready to play it now, with these settings?
notice-call-full = 🪑 { $people }, your table of { $game } is full. Press **Start** when you are ready.
notice-new-creator = 🪑 This table’s creator has gone, so it now belongs to { $new }.
notice-removed = 🪑 { $by } removes { $old } from this table.
notice-lobby-changed = 🪑 { $by } changes this table.
notice-lobby-starting = 🪑 { $by } starts this game, once everyone is ready.
direct-ready = A game of { $game } is about to start, once you say that you are ready: { $link }
direct-full = Your table of { $game } is full, and waits for you to start it: { $link }
done-starting = The game begins once everyone has pressed **I’m ready**: the table’s message shows who has not. Its creator can remove them with **Manage**.
done-ready = You are ready. The table’s message shows what it still waits for.
done-opened-sized = Your table is open in { $channel }. It starts by itself once it is full.
done-opened-in-thread = This server keeps its games to threads.
done-opened-uninvited = It admits only those invited: press **Manage** there to invite someone.
done-opened-in-sight = Others can watch it. A private thread takes a text channel in which I have **Create Private Threads**.

## Managing a lobby

command-invite = Keep a seat for someone at your table
    .name = invite
command-remove = Take someone’s seat or invitation away before the start
    .name = remove
argument-guest = Who
argument-players = How many play. The game starts by itself once they are all seated
    .name = players
argument-private = Admit only those invited. A new table gets a private thread, where I may make one
    .name = private
argument-rated = Whether the game counts for ratings (it does by default)
    .name = rated
argument-hours = Hours for a turn, in place of the daily pace’s 24
    .name = hours
manage-heading = **Manage this table of { $game }**
menu-invite = Invite someone…
menu-remove = Remove someone…
button-terms = Size, rating and hours…
terms-title = This table
terms-size = Players
terms-size-any = Any number: wait for Start
terms-size-fixed = { $size }: start once full
terms-private = Who may join
terms-private-no = Anyone who sees the table
terms-private-yes = Only those invited
terms-rated = Rating
terms-rated-yes = Rated
terms-rated-no = Friendly (unrated)
terms-hours = Hours for a turn
    .description = From 1 to { $most }. It replaces the table’s pace; leave it empty to use the pace.
done-invited = A seat is kept for { $name }.
done-invited-outside = A seat is kept for { $name }, but Discord would not let me add them to this thread. Mention them here.
done-removed = { $name } is no longer at this table, and can come back only if invited.

## Refusals

refused-creator-only = Only this table’s creator, { $creator }, or a moderator can do that. Ask them, or open your own with `/game new`.
refused-start-creator-only = This table still waits for someone. Only its creator, { $creator }, or a moderator can start without them.
refused-table-private = This table admits only those invited. Ask its creator, or open your own with `/game new`.
refused-removed = You were removed from this table, and can come back only if invited. `/game new` opens your own.
refused-settings-changed = The settings have changed again. Read them on the table’s message, and press **I’m ready** there.
refused-no-room = This table has no seat left. Remove someone first, or change its size under **Manage**.
refused-no-such-size = This game is for { $least } to { $most } players. Choose a number that it allows.
refused-size-too-small = { $taken } seats are already taken or kept. Remove someone first, or choose a larger size.
refused-terms-fixed = This table goes on from an earlier game, so it keeps that game’s size and is unrated.
refused-hours-unreadable = The hours for a turn must be a whole number from 1 to { $most }. Nothing has changed.
refused-hours-need-daily = Hours for a turn go with the daily pace. Leave out either `pace` or `hours`.
refused-already-invited = That person already has a seat or an invitation here.
refused-not-in-lobby = That person has neither a seat nor an invitation here. The table’s message lists those who have.
refused-remove-yourself = To give up your own seat, press **Leave**.
refused-guest-cannot-see = { $name } cannot see the table’s channel, so could not join. Invite someone else, or play in another channel.
refused-threads-only = This server keeps its games to threads. Do this in a thread, or use `/game new` in a text channel, which opens one.
