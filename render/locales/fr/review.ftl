## Why a turn is good

advice-then = Puis : **{ $step }**
advice-only = **{ $step }**
why-hint = **Pourquoi :** ce tour rapporte { $gains }.
why-hint-costs = Il coûte { $costs }.
why-hint-later = **Pourquoi :** ce tour ne rapporte encore rien qui se compte, mais il laisse la position que l’ordinateur préfère.
why-better = **Pourquoi :** par rapport au tour joué, il rapporte { $gains }.
why-better-costs = Il fait perdre { $costs }.
why-better-later = **Pourquoi :** il ne rapporte encore rien qui se compte. Il a mieux réussi dans les suites que l’ordinateur a essayées.
why-forced = **Pourquoi :** rien d’autre ne peut être joué.
why-more = d’autres choses
asset-points = { $n } { $n ->
    [one] point
   *[other] points
}

## The review

percent = { $value } %
command-review = Analyser la partie terminée : chances de victoire, précision et vos tours les plus coûteux
    .name = analyser
button-review = Analyser
button-review-refresh = Actualiser
button-review-share = Montrer au salon
button-review-turn = Tour { $turn }
button-review-before = Avant
button-review-played = Joué
button-review-better = Mieux
button-try-again = Réessayer
button-to-review = Retour à l’analyse
menu-review-seat = Les tours de quelqu’un d’autre…
review-progress = 🔎 **Analyse de la partie** · tours : { $done } sur { $total }
    { $bar }
    -# Les parties en cours passent d’abord : cela peut prendre quelques minutes. L’analyse continue sans vous, et **Actualiser** montre où elle en est.
review-heading = 🔎 **Analyse de { $game }**
review-accuracy = Précision : { $players }
review-turning-point = Le tournant : le tour { $turn }, joué par { $mover }. Les chances de { $player } sont passées de { $before } à { $after }.
review-rough = -# Le matériel de cette partie s’éloigne de celui sur lequel l’ordinateur a appris : ces chiffres viennent de règles empiriques, et sont approximatifs.
review-own = **Vos tours les plus coûteux**
review-theirs = **Les tours les plus coûteux de** { $player }
review-none = Aucun tour de { $player } ne s’écarte du meilleur choix de l’ordinateur au-delà de sa marge d’erreur.
review-none-own = Aucun des tours que vous avez joués vous-même ne s’écarte du meilleur choix de l’ordinateur au-delà de sa marge d’erreur.
review-choose = Choisissez quelqu’un pour voir ses tours les plus coûteux.
review-line = { $mark ->
    [blunder] ‼️ Tour { $turn } · gaffe
    [mistake] ❗ Tour { $turn } · erreur
    [inaccuracy] ❕ Tour { $turn } · imprécision
   *[none] ▫️ Tour { $turn }
} · { review-cost }
review-cost = environ { $points } PV{ $loss ->
    [0] {""}
    [one] , soit 1 point de chances de victoire
   *[other] , soit { $loss } points de chances de victoire
}
review-fair = -# Chaque tour est jugé sur ce que l’on pouvait savoir en le jouant. Les tirages et les dés font bouger la courbe, sans jamais compter contre personne.
review-common = **Plus tôt dans ce tour**
review-played = **Joué**
review-better = **Mieux**
review-shows = -# L’image montre { $shown ->
    [before] la position de départ.
    [played] le tour joué.
   *[better] le meilleur tour.
}
alt-review = Un graphique des chances de victoire de chacun, tour par tour.
done-review-shared = Le graphique part vers le salon. Les tours de chacun n’y figurent pas.
refused-review-too-early = Cette partie peut encore continuer : elle n’a donc ni analyse ni chances de victoire. **Analyser** apparaît une fois qu’elle est finie.
refused-review-of-practice = Un nouvel essai n’a pas sa propre analyse. **Retour à l’analyse** ouvre celle de la partie dont il vient.
refused-review-unfinished-record = Ce fichier s’arrête avant la fin, et sa partie est peut-être en cours : elle n’est donc pas analysée ici.
refused-review-no-turns = Cette partie s’est arrêtée avant que chacun ait joué un tour : il n’y a rien à analyser.
refused-review-no-coach = L’ordinateur n’a pas appris { $game }, et ne peut donc pas l’analyser. **Revoir** parcourt la partie.
refused-review-failed = L’analyse s’est arrêtée sur une erreur de ma part, notée dans le journal de l’hôte. Ce qui est fait est conservé : **Analyser** reprend à cet endroit.
refused-review-shared = Le salon a déjà vu cette analyse.
refused-no-such-level = { $game } n’a pas ce niveau d’ordinateur. Choisissez-en un autre.

## Trying a turn again

about-practice = -# Dans votre nouvel essai à { $game }
practice-begins = 🔁 **Le tour { $turn }, à nouveau.** Personne d’autre ne le voit, il ne compte pour rien, et les tirages à venir sont nouveaux.
practice-found = ✅ **Bien joué :** cela vaut le meilleur choix de l’ordinateur.
practice-better = 👍 **Mieux que dans la partie**, mais ce tour laisse encore environ { $points } PV.
practice-missed = ❌ **Pas nettement mieux que dans la partie :** ce tour laisse environ { $points } PV.
practice-no-choice = Ce tour ne contient aucun choix que je sache juger, comme le moment de prendre l’ordre du tour. **Réessayer** le rouvre.
practice-unjudged = Je suis trop occupé pour juger ce tour maintenant. **Réessayer** le rouvre.
practice-thinking = ⏳ L’ordinateur réfléchit encore. Appuyez sur **Continuer** dans un instant.
practice-no-undo = Votre nouvel essai n’a pas d’annulation : **Réessayer** rouvre son premier tour. Pour la partie du salon, l’annulation est sous son bouton **Plus**.
practice-help = **Vous rejouez un tour, contre l’ordinateur.** Personne d’autre ne le voit, et il ne compte pour rien. Il n’y a pas d’annulation : **Réessayer** rouvre son premier tour.
    Vous pouvez aussi utiliser les commandes `/{ $command }`, ou taper tout un tour : `/jouer tour:{ $example }`
button-practice-on = Poursuivre
button-to-practice = Retour à votre essai
