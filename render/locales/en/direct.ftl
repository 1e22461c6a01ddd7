## Playing from elsewhere

about-elsewhere = -# In the game of { $game } in <#{ $channel }>
about-solo = -# In { $game } against the computer
direct-access-unknown = Discord did not say whether you can still see that channel, so I have left the board out. **Play** asks again.
refused-access-lost = You can no longer see this game’s channel, so I can neither show you the game nor take your turn. Ask a moderator of that server.
refused-access-unknown = Discord did not say whether you can still see this game’s channel, so I did nothing. Try again in a moment, or play in the channel itself.
refused-place-gone = This game’s channel is gone, or I have left its server. A moderator there can bring the game to another channel with `/game resume`.
refused-place-hidden = I can no longer see this game’s channel, so I cannot tell whether you can, and did nothing. A moderator there can give me View Channel, or bring the game to another channel with `/game resume`.
refused-seats-in-server = Seats change hands in the game’s own server: use `/game seat` in its channel.
button-next-game = Next game ({ $count } waiting)
next-none = No game is waiting for you now. `/games` lists yours.
next-instead = That game is not waiting for you now, but this one is.
next-skipped = ⚠️ { $game }, { $link } · { $why }

## In direct messages

refused-needs-server = That concerns a server or its members, so it cannot work in direct messages. Use it in one of the server’s channels.
refused-no-game-direct = No game is open here. `/play` opens a turn that waits for you, `/games` lists your tables, and `/game new` starts a game against the computer.
refused-direct-busy = You already have a table here, and direct messages hold one at a time. Go on with `/play`, or close it with `/game end`.
refused-too-many-direct = This bot already has { $most } games under way in direct messages, which is the limit. Play in a server, or try again later.
refused-solo-seats = In direct messages you play alone against the computer. To play with people, use `/game new` in a server.
help-direct = **No game is open here.** `/play` opens a turn that waits for you in any server, and `/settings me` can send your turns here. A button below starts an unrated game against the computer.
help-commands-direct = { help-commands }
    -# Commands about a server, such as `/stats`, work only in its channels.
lobby-solo = **{ $game } against the computer.** Choose your opponents, and the game begins. It is not rated.
menu-opponents = Choose your opponents
solo-opponents = { $count } × { computer-name }
done-opened-solo = Choose your opponents below.
done-opened-on = Add computer players to the table below, then press **Start**.
done-rematch-solo = The rematch begins below.
refused-open-from-there = A new table opens where you ask for it. Use this button in { $channel }.
