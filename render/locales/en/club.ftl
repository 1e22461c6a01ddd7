## The list of open tables

open-tables-heading = ## Open tables
open-tables-none = No table is waiting for players. **Find me a game** opens one.
open-tables-line = #{ $table } **{ $game }** · { $pace } · { $free ->
    [one] { $free } free seat
   *[other] { $free } free seats
}{ $unrated ->
    [friendly] { " " }· friendly
    [computer] { " " }· with a computer, unrated
    [record] { " " }· resumed, unrated
   *[no] { "" }
} · { $channel }
open-tables-more = …and { $count } more: `/games server:True`
open-tables-retired = This list of open tables is no longer kept. `/games server:True` shows them.
open-tables-call = 🔔 { $role }, a table is looking for players.
button-sit = Join #{ $table }
button-find = Find me a game
button-notify = Pings on/off
done-role-given = You now have the role { $role }, and will be pinged when a table looks for players: once in two hours at most. The same button turns this off.
done-role-taken = You no longer have the role { $role }, and will not be pinged about open tables.
refused-table-out-of-sight = I cannot find that table in the channels that you can see. `/games server:True` lists those that you can join.
refused-no-ping-role = This server no longer has a role for open tables. A manager can choose one with `/settings server`.
refused-role-no-longer-harmless = That role now carries permissions, so I do not give it or take it back. A manager can choose another with `/settings server`.
refused-role-out-of-reach = I cannot give or take back { $role }: that takes **Manage Roles**, and my role above it. A moderator can do it by hand.
refused-role-not-changed = Discord did not answer, so your roles may not have changed. Try again in a moment.

## Finding a game

command-find = Find me a game: join a table that fits, or open one
    .name = find
find-heading = **Which game, at which pace?** 🪑 marks a table that is waiting for you. Any other choice opens one.
menu-find = Choose a game and a pace…
found-joined = You have a seat at { $game }, in { $channel }.
found-changed = You have a seat at { $game }, in { $channel }, but its settings have just changed. If these suit you, press **I’m ready** there.
found-started = You took the last seat, and the game of { $game } has begun in { $channel }.
found-waiting = You already have a seat at such a table of { $game }, in { $channel }, and no other fits. It is waiting for players.
found-opened = No table fitted, so I opened one of { $game } for { $size } players in { $channel }. It starts as soon as it is full; **Manage**, there, changes its size.
refused-nowhere-to-open = No table fits, and I could not open a thread for a new one. Use `/game new` in a free channel where games are allowed.

## The server’s form

button-server-form = Threads, list, role and challenge…
server-title = This server
server-further = Games are played: { $threads }
    List of open tables: { $list }
    Opt-in role: { $role }
    Weekly challenge’s results: { $challenge }
server-unset = none
server-not-saved = ⛔ **{ $field }** was not changed. { $why }
server-threads = Where games are played
server-threads-anywhere = in channels or threads
server-threads-threads = in threads only
server-list = List of open tables
    .description = The channel of one message that I keep up to date. Leave it empty for no list.
server-role = Opt-in role
    .description = Anyone can take it, so it must carry no permission. Pinged once in two hours at most.
server-challenge = Weekly challenge’s results
    .description = The channel where the ranking and the winning game are posted.
server-cannot-post = ⚠️ I cannot post in { $channel }. Let me view it, send messages, embed links and attach files there, or choose another.
server-role-gone = ⚠️ The role was deleted. Choose another.
server-role-not-harmless = ⚠️ The role now carries permissions, so I do not hand it out. Remove them, or choose another.
server-role-out-of-reach = ⚠️ People cannot take the role themselves until I have **Manage Roles** and my role is above it. Until then, give it by hand.
server-role-silent = ⚠️ The role is not pinged until it is mentionable by anyone, or I have **Mention Everyone** in the list’s channel.
refused-role-not-harmless = Anyone will be able to take that role, so it must be a plain one: no permission beyond everyone’s, no rule in any channel, and no integration. Make a new role for this.
refused-role-not-yours = You could not give that role yourself: that takes **Manage Roles**, and a role above it. Ask someone who could.
refused-role-needs-list = The role is pinged in the list’s channel, so choose that too, or clear both.

## Stats and the leaderboard

stats-level = { $level }: won { $wins } of { $games }
stats-levels = 🤖 Against the computer · { $levels }
stats-rivals = **Head to head**
stats-rival = - against { $rival }: ahead { $ahead }, behind { $behind }{ $level ->
    [0] { "" }
   *[other] , level { $level }
}
stats-latest = **Latest games**
argument-public = Post it here for all to see
    .name = public
button-post = Post for all to see
done-posted = The leaderboard is posted in this channel.
refused-cannot-post = You cannot send messages here, so I do not post for you. Try another channel.
refused-just-posted = That leaderboard was posted here a moment ago. It can be posted again { $time }.
