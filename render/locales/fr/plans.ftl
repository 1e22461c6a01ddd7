## The command

command-plan = Planifier vos prochains tours, pour qu’ils se jouent tout seuls
    .name = planifier
argument-plan-turn = Des étapes comme pour /jouer, une règle après chaque tirage, puis « confirmer » pour enregistrer
    .name = tour
argument-plan-which = Le numéro d’un plan dans la liste. Sans lui, Annuler les annule tous
    .name = numéro
argument-plan-note = Une note que personne d’autre ne voit, affichée à l’ouverture de votre tour
    .name = note
argument-forced_turns = Que faire d’un tour où rien ne peut changer le résultat
    .name = tours_forcés
forced-turns-play = Le jouer pour moi
forced-turns-call = Me prévenir quand même
settings-forced-turns = Un tour sans choix : { $way }
plan-action-list = Voir mes plans
plan-action-change = Modifier un plan
plan-action-first = Classer un autre choix en premier
plan-action-cancel = Annuler
plan-action-resume = Relancer les plans suspendus
plan-action-despite-attacks = Jouer mes plans même si l’on m’attaque
plan-action-stop-if-attacked = Arrêter mes plans si l’on m’attaque
plan-action-delete-note = Effacer ma note
plan-action-forced-play = Jouer mes tours sans choix
plan-action-forced-call = Me prévenir pour les tours sans choix
plan-now-despite-attacks = Pour l’instant, une attaque les arrête
plan-now-stop-if-attacked = Pour l’instant, ils continuent après une attaque
plan-now-forced-play = Pour l’instant, je vous préviens, dans toutes vos parties
plan-now-forced-call = Pour l’instant, ils sont joués pour vous, dans toutes vos parties

## The panel

plan-heading = { $count ->
    [one] 📋 **Plan :** votre prochain tour, si rien ne change
   *[other] 📋 **Plan :** dans { $count } tours, si rien ne change
}
plan-waiting = -# Ce n’est pas votre tour : c’est à { $player }.
plan-heading-rank = choix { $rank }
plan-button-confirm = Confirmer le plan
plan-button-confirm-what = Prévoir : { $what }
plan-panel-held-ends = Tout est prêt : **{ $choice }**. Confirmer enregistre le plan, sans rien jouer encore.
plan-cut = 🔄 La position a changé : certains de vos choix ont été retirés.
plan-ask-rule = **{ $choice }** révèle un élément caché. Rien n’est tiré avant que le plan soit joué. Que doit-il faire ensuite ?
plan-menu-rule = Après le tirage…
plan-rule-ask = Le tour est joué jusqu’au tirage, et je vous préviens pour la suite
    .label = S’arrêter et me demander
    .name = demander
plan-saved = ✅ Plan enregistré.
plan-your-turn = Votre tour est arrivé.
plan-typed-your-turn = C’est déjà votre tour : ceci devient votre brouillon. Rien n’est joué avant que vous le confirmiez.
plan-typed-ask = Vous n’avez pas donné de règle pour le tirage : le plan s’y arrêtera, et je vous préviendrai.
plan-typed-rule-first = Il faut d’abord une règle pour le tirage. Pas encore dans le plan : { $rest }
plan-typed-not-ready = Pas encore enregistré : il reste un choix à faire.
plan-tip = 💡 Inutile d’attendre : planifiez votre prochain tour, et il se jouera tout seul s’il tient toujours. `/planifier` le permet à tout moment.
button-plan-next = Planifier la suite
button-plan-after = Planifier le tour d’après
button-plan-rank = Ajouter un autre choix
button-plan-go-on = Continuer le plan
button-plan-list = Mes plans
button-plan-resume = Relancer les plans
button-plan-note = Ma note
button-plan-cancel = Tout annuler
plan-note-label = Note

## The list

plan-list-heading = 📋 **Vos plans**, que personne d’autre ne voit
plan-list-turn = { $count ->
    [one] Prochain tour
   *[other] Dans { $count } tours
}
plan-list-else = *Sinon :*
plan-list-by-hand = Pas de plan : je vous préviendrai.
plan-list-broken = En l’état, ce plan ne serait pas joué. { $cause }
plan-list-promise = Un plan n’est joué que s’il reste permis, ne coûte pas plus et ne rapporte pas moins. Sinon, je vous préviens.
plan-list-empty = Vous n’en avez aucun.
plan-list-no-turn = Il ne vous reste aucun tour à planifier. `/plateau` montre la position.
plan-list-your-turn = C’est votre tour. Vous pourrez planifier le suivant après l’avoir joué.
plan-list-cannot = { refused-cannot-plan }
plan-list-stale = 🔄 Vos plans avaient changé, ou l’un d’eux a été joué : rien n’a été fait. Voici où ils en sont.
plan-held-undo = ⏸️ suspendu depuis un tour repris
plan-held-earlier = ⏸️ suspendu, car le plan précédent s’est arrêté
plan-held-attacked = ⏸️ suspendu, car vous avez subi une attaque
plan-menu-changes = Modifier ou annuler un plan…
plan-menu-settings = Quand me prévenir…
plan-do-change = Modifier le { $number }
plan-do-first = Classer le { $number } en premier
plan-do-cancel = Annuler le { $number }
plan-do-cancel-onward = Annuler le { $number } et les tours suivants
plan-done-change = Le plan enregistré reste valable tant que vous ne confirmez pas celui-ci.
plan-done-first = ✅ Classé en premier.
plan-done-cancel = ✅ Annulé.
plan-done-resume = ✅ Vos plans ne sont plus suspendus.
plan-done-despite-attacks = ✅ Dans cette partie, une attaque n’arrête plus vos plans.
plan-done-stop-if-attacked = ✅ Dans cette partie, une attaque arrête vos plans.
plan-done-forced-play = ✅ Vos tours sans choix seront joués pour vous.
plan-done-forced-call = ✅ Je vous préviendrai pour chaque tour que vous n’aurez pas planifié.
plan-done-note = ✅ Note enregistrée.
plan-done-delete-note = ✅ Note effacée.

## When a plan's turn comes

post-planned = -# 📋 Planifié à l’avance par { $seat }
post-planned-part = -# 📋 Planifié à l’avance par { $seat }, jusqu’au tirage
post-forced = -# ⏩ Joué pour { $seat }, dont aucun choix ne pouvait changer le résultat
plan-stopped-changed = 📋 Votre plan s’est arrêté.
plan-stopped-attacked = 📋 Une attaque a arrêté votre plan.
plan-stopped-undo = 📋 Un tour repris a suspendu votre plan.
plan-stopped-earlier = 📋 Ce plan était suspendu, car le précédent s’est arrêté.
plan-stopped-asked = 📋 Votre plan a été joué jusqu’au tirage, comme demandé. À vous de finir.
plan-stopped-draft = Ce qui tient encore est dans votre brouillon.
plan-later-held = ⏸️ Vos plans suivants sont suspendus. Pour qu’ils soient joués, relancez-les dans **Mes plans**.
plan-new-draw = Il rencontrerait un tirage pour lequel il n’a pas de règle.
plan-worse = Il ferait moins bien : { $changes }.
plan-shortfall = { $item } { $found } au lieu de { $promised }

## Refusals

refused-cannot-plan = { $kind ->
    [game] Les tours de { $game } ne peuvent pas être planifiés. Vous pouvez tout de même garder une note, avec `/planifier`.
   *[other] Seule une partie à une table peut être planifiée. Ici, `/jouer` ouvre votre tour.
}
refused-nothing-to-plan = Aucun autre tour ne peut être planifié pour l’instant. `/planifier` montre vos plans, et permet de les modifier.
refused-no-plans = Vous n’avez aucun plan à annuler. `/planifier` en commence un.
refused-no-such-plan = Vous n’avez pas de plan de ce numéro. `/planifier` les montre.
refused-no-plan-held = Aucun de vos plans n’est suspendu. `/planifier` les montre.
refused-no-attacks = Personne ne peut vous attaquer à { $game } : il n’y a rien à régler. `/planifier` montre vos plans.
refused-plan-already-first = Ce plan est déjà le premier choix pour son tour. Donnez le numéro d’un autre choix, que `/planifier` montre.
refused-plan-repeated = Vous avez déjà enregistré ce même tour : ce n’est pas un autre choix. Revenez en arrière, et choisissez autre chose.
refused-plan-out-of-sight = Ce tour ne peut pas être prévu tant que le précédent n’est pas joué, ou n’a pas de plan qui tienne. Vous pouvez l’annuler, avec `/planifier`.
refused-note-too-long = Une note compte au plus { $most } caractères. Raccourcissez-la, puis réessayez.
refused-step-no-such-rule = Une règle suit directement le tirage qu’elle concerne. Saisissez la ligne jusqu’à ce tirage, et je vous donnerai ses règles.
refused-step-after-ask = Seul « confirmer » peut suivre « demander ».
refused-step-plan-at-start = Ce plan n’a aucun choix sur lequel revenir. `/planifier` montre ceux que vous avez enregistrés, et permet de les modifier.
