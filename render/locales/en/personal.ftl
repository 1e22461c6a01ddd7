## Time zones

settings-zone = { $zone }, where it is { $time }
settings-fixed-offset = { $zone }, where it is { $time }. An offset does not follow summer time; a city does.
refused-no-such-zone = I do not know the time zone “{ $zone }”. Type a large city near you, your country, or an offset such as UTC+2. Nothing was changed.
refused-ambiguous-zone = “{ $zone }” can mean several time zones: { $zones }. Type one of them, or a large city near you. Nothing was changed.
refused-partial-zone = I do not know the time zone “{ $zone }”. The nearest names lead to { $zones }: type one in full, or pick from the list. Nothing was changed.

## Being forgotten

sure-forget = This erases your name, id, results, ratings and settings from this bot’s games and lists, on every server, and resigns your games under way. It cannot be undone.
done-forgotten = Done: your name, id, results, ratings and settings are erased from this bot’s games and lists.
forget-remains = **What remains**
    - Your moves, under your seat’s colour, so that the others’ games still replay.
    - If you have entered this week’s challenge, a keyed hash of your id, until the week closes. It only prevents a second attempt.
    - Messages already posted or sent, and exported files, until someone deletes them.
    - Your name in a record that someone else has loaded, for { $record_days } days of the bot’s running after each loading.
    - { $backups ->
        [0] Your data in any backup that the host has, until the host deletes it.
        [one] Your data in the host’s daily backup, until the next replaces it. A backup made by hand or before an upgrade stays until the host deletes it.
       *[other] Your data in the host’s daily backups, for { $backups } more days on which the bot runs. A backup made by hand or before an upgrade stays until the host deletes it.
    }

## Privacy

button-privacy = Privacy
privacy-summary = **What I keep**
    - Your Discord id and names, your games, results and settings, and each server’s settings. I read no chat, and send nothing anywhere but to Discord.
    - `/forget` erases you, on every server. It says first what would remain.
    - { $days ->
        [0] If I leave a server, its games, results and settings stay until my host deletes them.
        [one] If I leave a server, its games, results and settings are deleted after 1 day of my running, unless I am invited back.
       *[other] If I leave a server, its games, results and settings are deleted after { $days } days of my running, unless I am invited back.
    }
    - { $backups ->
        [0] What is deleted stays in any backup that my host has, until they delete it.
        [one] What is deleted stays in the daily backup until the next, and in any other until my host deletes it.
       *[other] What is deleted stays in the last { $backups } daily backups, and in any other until my host deletes it.
    }
privacy-policy = [Privacy policy](<{ $link }>)
privacy-no-policy = My host has given no link to a privacy policy.
privacy-contact = To ask about your data or report a problem: { $contact }
privacy-no-contact = My host has given no contact. Ask whoever invited me to your server.
