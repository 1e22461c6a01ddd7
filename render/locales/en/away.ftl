## Being away

command-away = Stop your slow clocks until a date, or come back
    .name = away
argument-until = Your last day away, or how long: 14 July, Friday, 10 days. To return: back
    .name = until
away-until = 🌴 You are away until { $until }. Days left after that: { $left } of { $most } a year.
away-not = You are not away. Days left for that: { $left } of { $most } a year.
away-explained = While you are away, your tables know it, and your clocks and reminders stop, except in live games. A league’s deadlines do not move. You can still play. Each day begun counts; if you come back early, you keep the rest.
away-zone = -# Dates are read in your time zone, { $zone }, which `/settings me` changes.
away-back = Welcome back. { $count ->
    [0] No game is waiting for you.
    [one] One game is waiting for you.
   *[other] { $count } games are waiting for you.
}
away-form-title = Away
away-form-until = Your last day away, or how long
away-form-examples = 14 July, Friday, 10 days
button-away = Away…
button-away-days = { $days } days
button-away-date = Choose a date
button-away-back = I am back
notice-away = 🌴 { $seat } is away until { $until }. Until then, their clock and reminders are stopped.
notice-no-longer-away = { $seat } is no longer away.
post-away = 🌴 away until { $until }
games-away = 🌴 { $player } is away until { $until }
refused-not-away = You are not away, so nothing changed. `/games` shows what is waiting for you.
refused-no-days-away = You have used your { $most } days away, and get some back on { $time }. Meanwhile, you can ask for `/game pause`, or lend your seat with `/game seat`.
refused-too-long-away = Being away until { $until } takes { $days } days, and you have { $left }: enough until { $latest }. Nothing was changed. For longer, ask for `/game pause`, or lend your seat with `/game seat`.
refused-no-such-date = I cannot read “{ $text }” as a date. Try “14 July”, “Friday” or “10 days”. Nothing was changed.
refused-date-past = “{ $text }” is in the past. Give your last day away, or “back” to return. Nothing was changed.
refused-ambiguous-date = “{ $text }” can mean { $one } or { $other }. Write the month’s name. Nothing was changed.
