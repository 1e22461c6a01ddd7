## Defaults: `plugin-x` stands in for a plug-in's `<game>-x`. Each is also given $game, its title.

plugin-components-note = { $game } est un jeu ajouté par la personne qui héberge ce bot.
plugin-status = Tour { $turn }
plugin-prompt = Que jouez-vous ?
plugin-command =
    .argument = choix
    .argument-description = Choisissez l’une des suggestions
plugin-no-unreadable = Je ne reconnais pas « { $text } » comme une action de { $game }. **Jouer** montre tous les choix.
plugin-no-not-legal = Les règles de { $game } ne permettent pas « { $text } » maintenant. **Jouer** montre tous les choix.
plugin-no-game-over = La partie est terminée.
plugin-topic-overview =
    { $description }
    Le meilleur score l’emporte. À votre tour, appuyez sur **Jouer** pour voir tous les choix permis, ou saisissez le vôtre : `/jouer tour:{ $example }`
    .title = Comment jouer à { $game }
plugin-lesson-1 =
    { $description }
    Faites un choix ci-dessous, puis appuyez sur **Confirmer**. `/règles` donne les règles.

## Words of every plug-in

plugin-choices = Choisir…
plugin-line = { $name } : { $value }
plugin-no-other = Les règles ne le permettent pas : { $reason }. **Jouer** montre tous les choix.
plugin-over = La partie est terminée.
plugin-part-score = Le score
