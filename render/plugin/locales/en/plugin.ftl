## Defaults: `plugin-x` stands in for a plug-in's `<game>-x`. Each is also given $game, its title.

plugin-components-note = { $game } is an add-on that this bot’s host has installed.
plugin-status = Turn { $turn }
plugin-prompt = What do you play?
plugin-command =
    .argument = choice
    .argument-description = Pick one of the suggestions
plugin-no-unreadable = I cannot read “{ $text }” as a step of { $game }. **Play** shows every choice.
plugin-no-not-legal = The rules of { $game } do not allow “{ $text }” now. **Play** shows every choice.
plugin-no-game-over = The game is over.
plugin-topic-overview =
    { $description }
    The highest score wins. On your turn, press **Play** to see every legal choice, or type it: `/play turn:{ $example }`
    .title = How to play { $game }
plugin-lesson-1 =
    { $description }
    Make a choice below, then press **Confirm**. `/rules` has the rules.

## Words of every plug-in

plugin-choices = Choose…
plugin-line = { $name }: { $value }
plugin-no-other = The rules do not allow that: { $reason }. **Play** shows every choice.
plugin-over = The game is over.
plugin-part-score = The score
