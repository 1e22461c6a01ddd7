## The demo's server

demo-channel = board-games
demo-role = staff
demo-ping-role = players
button-league-play-out = Demo: play this round out
demo-played-out = I have played this round’s games to the end, with the easy computer’s moves for everyone. Each thread has its last board.
refused-demo-round-over = That round is over. The announcement of the present one has its own button.
demo-welcome =
    ## Welcome to Longtable
    This is the real bot, in a stand-in for Discord that runs on your computer. You begin as { $name }.
    1. Press a **Play** button below to open a table, or **Learn** for a short tutorial.
    2. Add an opponent under **Computer players…**, or become someone else with **Playing as** at the top and press **Join**.
    3. Press **Start**, then **Play** under the board, as the player whose turn it is.

    Type `/` for every command: { $help } says what you can do, { $end } frees the table, and { $league } opens a league.
    -# The games are forgotten when the demo stops.

## The demo's page. It fills in $name, $what, $min and $max itself, so nothing can depend on their values.

demo-page = Longtable
    .title = Longtable demo
    .note = Offline demo
    .playing-as = Playing as
    .channels = Channels
    .direct = Direct messages
    .private-thread = Private thread
    .unread = Unread messages
    .older = Show older messages
    .latest = New messages
    .empty = Nothing has been said here yet.
    .app = APP
    .used = { $name } used { $what }
    .thinking = { $name } is thinking…
    .private = Only you can see this
    .dismiss = Dismiss
    .silent = Sent without a notification
    .thread-started = { $name } started a thread: { $what }
    .member-added = { $name } added { $what } to the thread.
    .member-removed = { $name } removed { $what } from the thread.
    .renamed = { $name } changed the name to { $what }.
    .pinned = { $name } pinned a message.
    .unknown = unknown
    .hidden-channel = No access
    .message-link = message
    .spoiler = Spoiler
    .enlarge = Enlarge the picture
    .download = Download
    .close = Close
    .choose = Make a selection
    .done = Done
    .cancel = Cancel
    .submit = Submit
    .send = Send
    .write = Type / for commands
    .optional = optional
    .yes = Yes
    .no = No
    .choose-file = Choose a file
    .loading = Loading…
    .no-match = Nothing matches.
    .no-suggestion = No suggestions: what you type is sent as it is.
    .no-command = There is no such command here.
    .no-options = { $name } takes no options.
    .needed = { $name }: this is needed.
    .not-listed = { $name }: choose from the list.
    .not-whole = { $name }: type a whole number.
    .not-number = { $name }: type a number.
    .too-low = { $name }: the least is { $min }.
    .too-high = { $name }: the most is { $max }.
    .too-short = { $name }: type at least { $min } characters.
    .too-long = { $name }: type at most { $max } characters.
    .how-many = Choose from { $min } to { $max }.
    .wrong-count = { $name }: choose from { $min } to { $max }.
    .too-large = { $name }: files are limited to 10 MB.
    .refused = That is no longer possible here. Look at the latest message and try again.
    .failed = The demo could not do that. Its terminal says why.
    .no-answer = The bot did not answer.
    .no-access = You cannot see that channel.
    .no-message = That message is gone, or is not for you.
    .stopped = The demo is not answering. If you stopped it, start it again and open its new address.
