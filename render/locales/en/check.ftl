## /settings check

command-check = Try, in this channel, each thing that a game needs
    .name = check
button-check = Check this channel
button-check-again = Check again
check-under-way = Checking this channel. A few test messages will come and go.
check-sample = This is a test by Longtable, which removes it in a moment.
check-thread-title = Longtable test
check-heading = { $failed ->
    [0] **No check failed in { $channel }.**
    [one] **1 check failed in { $channel }.**
   *[other] **{ $failed } checks failed in { $channel }.**
}

check-permissions = My permissions
check-post = Posting a message
check-picture = Drawing and sending a board
check-edit = Editing a message
check-emoji = The games’ emoji
check-thread = Opening a thread, for tables in threads and leagues
check-direct = A direct message to you
check-tidying = Removing the test messages

check-cause-permission = I lack **{ $names }**. Allow that for my role, under Edit Channel, then Permissions.
check-cause-needs-permissions = Not tried: mend my permissions first.
check-cause-needs-post = Not tried: I must be able to post first.
check-cause-no-access = Discord gives me no access. Allow View Channel for my role, under Edit Channel, then Permissions.
check-cause-private-thread = I am not in this private thread. Mention me here to let me in.
check-cause-forbidden = Discord says that I lack a permission. Look at my role and at this channel’s permissions, and see that I am not timed out.
check-cause-locked = This thread is locked. Unlock it.
check-cause-automod = AutoMod blocked it. Exempt my role, under Server Settings, then AutoMod.
check-cause-uploads-limited = Discord is limiting uploads in this server, which only Discord can lift. Games go on, with the board in words.
check-cause-not-drawn = I could not draw it, so games would go on in words. Ask this bot’s host to run `longtable doctor`.
check-cause-emoji-off = Not tried: this bot’s host has chosen ordinary emoji.
check-cause-emoji-missing = { $held } of { $wanted } are uploaded, and ordinary ones stand in for the rest. If that lasts, the host’s log says why.
check-cause-emoji-refused = Discord refused one, so I am uploading what is missing. Ordinary ones stand in meanwhile.
check-cause-no-thread-here = Not tried: no thread can be opened from here. Check a text channel for that.
check-cause-too-many-threads = This server has too many active threads. Close some.
check-cause-direct-refused = You take none from me. Allow them in this server’s Privacy Settings, or unblock me. Players who take none are mentioned in the channel.
check-cause-no-answer = Discord is busy, or did not answer. Check again in a moment.
check-cause-other = Discord refused it, with code { $code }. If that lasts, give this code to the bot’s host.
check-cause-thread-closed = { $thread } is closed, and you can delete it: I would need Manage Threads.
check-cause-left-behind = Discord did not let me remove everything. You can delete what is left.
