## Commandes

command-league = Une ligue : des rondes de parties, avec un classement
    .name = ligue
command-league-new = Ouvrir les inscriptions d’une ligue dans ce salon
    .name = nouvelle
command-league-join = S’inscrire à la ligue
    .name = rejoindre
command-league-leave = Se retirer de la ligue
    .name = quitter
command-league-start = Clore les inscriptions et ouvrir la première ronde
    .name = lancer
command-league-standings = Le classement de la ligue
    .name = classement
command-league-results = Les tables et les résultats d’une ronde
    .name = résultats
command-league-table = Trouver votre table de cette ronde
    .name = table
command-league-rules = Comment une ligue se joue et se compte
    .name = règlement
command-league-export = Le classement et les résultats, pour un tableur
    .name = exporter
command-league-correct = Corriger le résultat d’une table, publiquement
    .name = corriger
command-league-remove = Exclure quelqu’un de la ligue, publiquement
    .name = exclure
command-league-move = Amener la ligue dans ce salon
    .name = déplacer
command-league-cancel = Arrêter la ligue pour de bon, sans podium
    .name = annuler
argument-league = Quelle ligue, si ce n’est pas celle de ce salon
    .name = ligue
argument-league-players = Le nombre de personnes par table
    .name = joueurs
argument-league-rounds = Le nombre de rondes (3 par défaut)
    .name = rondes
argument-league-name = Le nom de la ligue
    .name = nom
argument-league-days = Jours par ronde (selon le rythme : 28 en tranquille, 21 en quotidien, 3 heures en direct)
    .name = jours
argument-league-hours = Heures par ronde, ajoutées aux jours si vous en indiquez
    .name = heures
argument-league-option = Un réglage propre au jeu
    .name = option
argument-league-round = Quelle ronde
    .name = ronde
argument-league-table = Le numéro de la table dans cette ronde
    .name = table
argument-league-player = La personne à exclure

## Boutons et menus

button-league-join = S’inscrire
button-league-leave = Se retirer
button-league-start = Lancer
button-league-view = Classement
button-league-table = Ma table
button-league-rules = Règlement
button-league-export = Exporter
button-league-new = Nouvelle ligue
button-league-manage = Organiser
button-league-move = Déplacer ici
button-league-cancel = Annuler la ligue
button-league-remove = Exclure
button-league-correct = Corriger la table { $table }
button-league-earlier = Tables précédentes
button-league-later = Tables suivantes
menu-league-page = Autres rangs…
menu-league-results = Les résultats d’une ronde…
menu-league-remove = Exclure quelqu’un…
league-page = De { $first } à { $last }
league-field-game = Jeu
league-field-size = Personnes par table
league-field-rounds = Rondes
league-field-name = Nom
league-correction = Corriger la ronde { $round }, table { $table }
league-managing = Tout ce que vous faites ici est annoncé dans le salon de la ligue. Pour corriger un résultat, ouvrez sa ronde.

## La ligue

league-title = Ligue de { $game }
league-thread = Ligue { $league } · ronde { $round } · table { $table } · { $game }
league-stage = { $status ->
    [signup] Inscriptions
    [finished] Classement final
    [cancelled] Annulée
   *[running] Ronde { $round } sur { $rounds }
}
league-round = Ronde { $round }
league-hours = { $hours ->
    [one] 1 heure
   *[other] { $hours } heures
}
league-days = { $days ->
    [one] 1 jour
   *[other] { $days } jours
}
league-terms = { $game } · tables de { $size } · { $rounds ->
    [one] 1 ronde
   *[other] { $rounds } rondes
} ({ $length } au plus par ronde) · rythme : { $pace }
league-organiser = Organisation : { $name }
league-signed-up = Inscriptions : { $count } ({ $most } au plus). L’organisation ou la modération appuie sur **Lancer**.
league-signup-closed = Les inscriptions sont closes. Places prises : { $count } sur { $most }.
league-others = { $count } de plus
league-rest = … et { $count } de plus : appuyez sur **Classement**.
league-opening = Les tables de la ronde sont en train d’ouvrir.
league-progress = { $count ->
    [one] 1 partie est
   *[other] { $count } parties sont
} en cours. La ronde se termine au plus tard { $time }.
league-stall = ⏸️ La ligue attend, et l’échéance de la ronde aussi. { $cause ->
    [permission] Il me manque une permission dans son salon. La modération peut accorder Créer des fils publics, Envoyer des messages dans les fils, Joindre des fichiers et Intégrer des liens, ou l’organisation peut utiliser `/ligue déplacer` dans un autre salon.
    [league-needs-channel] Son salon a disparu ou m’est inaccessible. L’organisation ou la modération peut utiliser `/ligue déplacer` dans un autre.
    [too-many-threads] Ce serveur a trop de fils actifs. La modération peut en fermer, et je réessaie toutes les 5 minutes.
    [too-many-tables] Ce serveur a atteint sa limite de tables en cours. Je réessaie toutes les 5 minutes.
    [game-missing] Son jeu n’est plus installé. La personne qui héberge le bot peut le remettre.
   *[other] Discord a refusé d’ouvrir un fil. Je réessaie toutes les 5 minutes.
}
league-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
league-standing-brief = `{ $rank }` { $name } · { league-points }
league-standing = { league-standing-brief } · victoires { $wins } sur { $games } · adversaires { $opponents }
league-departure = { $departure ->
    [removed] exclusion
    [left] a quitté le serveur
    [absent] absence
   *[withdrew] retrait
}
league-forfeit = forfait
league-place = { $place ->
    [1] 1re place
   *[other] { $place }e place
}
league-undecided = en cours
league-ending = { $ending ->
    [deadline] arrêtée à l’échéance
    [abandoned] abandonnée
    [walkover] décidée par forfait
    [bye] exemption
   *[finished] terminée
}{ $corrected ->
    [1] , puis corrigée
   *[0] { "" }
}
league-match = Table { $table } ({ $ending }) : { $players }
league-bye = { $name } ne joue pas cette ronde, et reçoit { $points } points.
league-podium-line = { $medal } { $names } · { league-points }
league-ahead-on-wins = devant aux victoires sans partage ({ $own } contre { $other })
league-ahead-on-opponents = devant à la moyenne des adversaires ({ $own } contre { $other })
league-rules =
    - **Points.** Rester jusqu’au bout d’une partie en rapporte { $least }. { $share } autres dépendent de la part de vos adversaires que vous battez, une égalité comptant pour moitié : une victoire vaut { $most }, quelle que soit la table. Au classement, on départage par les victoires sans partage, puis par la moyenne de points des adversaires ; au-delà, le rang est partagé.
    - **Un forfait** ne rapporte rien : déclarer forfait, se faire remplacer, ou laisser plus d’un tiers de ses tours à l’ordinateur, qui joue quand votre temps est écoulé. Après deux de suite, vous n’avez plus de table.
    - **L’échéance** d’une ronde ne recule que si le bot ne peut pas jouer : jamais pour une pause ou un congé. Une partie inachevée est alors classée selon ses scores du moment, et qui l’a fait attendre plus de la moitié de la ronde est forfait.
    - **À la table**, les réglages sont verrouillés. Pas de conseils ; une annulation qui pourrait révéler quelque chose demande l’accord des autres ; seul l’ordinateur peut prendre votre place. Une partie arrêtée d’un commun accord ou par la modération est une égalité entre les personnes restées. Une revanche ne compte pas.
    - **Si vous vous retirez**, vous êtes forfait dans votre partie en cours et gardez vos points. Si vous quittez le serveur, l’ordinateur joue vos tours, et vous n’avez plus de table.
picture-league-games = Parties
picture-league-wins = Vict.
picture-league-points = Points
alt-league = { $stage }. Rang, nom et points : { $standings }
league-column-rank = Rang
league-column-name = Nom
league-column-account = Compte
league-column-points = Points
league-column-wins = Victoires
league-column-opponents = Moyenne des adversaires
league-column-departure = Départ
league-column-table = Table
league-column-seat = Ordre de jeu
league-column-place = Place
league-column-score = Score
league-column-ending = Issue
league-column-in-round = Ronde { $round } : { $column }

## Annonces

league-news-started = 🏁 { $by } lance { $league }, avec { $count } personnes.
league-news-round = 📣 { $league } : la ronde { $round } sur { $rounds } est ouverte, avec un fil par table. Échéance : { $time }.
league-news-withdrew = 🏳️ { $league } : { $who } se retire.
league-news-left = 🏳️ { $league } : { $who } a quitté le serveur, et donc la ligue.
league-news-absent = 🏳️ { $league } : après deux forfaits de suite, { $who } quitte la ligue.
league-news-removed = 🛡️ { $league } : { $by } exclut { $who }.
league-news-organiser = 📋 { $league } : plus personne n’organisait, { $who } prend le relais.
league-news-moved = 📋 { $by } amène { $league } dans ce salon.
league-news-cancelled = 🛑 { $by } annule { $league }. Les parties en cours peuvent se finir, mais ne comptent plus.
league-news-corrected =
    ✏️ { $league } : { $by } corrige la table { $table } de la ronde { $round }.
    Avant : { $before }
    Maintenant : { $after }
league-news-too-few = 🛑 { $league } : il reste trop peu de monde pour une autre ronde.
league-news-stalled = { $league } · { league-stall }
league-news-expired-signup = 🛑 { $league } : faute d’avoir été lancée en 30 jours, la ligue est annulée. `/ligue nouvelle` en ouvre une autre.
league-news-expired-running = 🛑 { $league } : bloquée depuis 30 jours, la ligue est annulée. `/ligue nouvelle` en ouvre une autre.

## À une table de ligue

notice-call-league-table =
    🏆 Partie de ligue : ronde { $round } sur { $rounds }, table { $table }. { $people }
    Vous avez au moins jusqu’au { $time }. À l’échéance de la ronde, qu’aucune pause ne recule, elle est comptée en l’état : voir `/ligue règlement`.
notice-call-league = 🏆 { $people }, votre partie de ligue de { $game } a commencé ici.
notice-awaited-league = { notice-call-league }
direct-league = Votre partie de ligue de { $game } a commencé : { $link }
notice-league-deadline = ⏰ C’est l’échéance de la ronde : la partie s’arrête, et la ligue la compte en l’état. Voir `/ligue résultats`.
notice-league-walkover = 🏆 Pour la ligue, cette partie est décidée par forfait. La poursuivre ou y mettre fin ne change plus vos points.
post-league-thread = 🔁 Cette partie de ligue a perdu son fil : elle reprend ici, là où elle en était.
league-note-forfeit = 🏆 Pour la ligue, c’est un forfait, qui ne rapporte aucun point.
league-note-tie = 🏆 Pour la ligue, c’est une égalité entre les personnes restées.
league-note-lent = 🏆 Pour la ligue, laisser plus d’un tiers de vos tours à l’ordinateur est un forfait, qui ne rapporte aucun point.

## Réponses

sure-league-start = Lancer avec { $count } personnes, sur { $tables ->
    [one] 1 table
   *[other] { $tables } tables
} ? Personne ne pourra plus s’inscrire.
sure-league-leave = Vous retirer pour de bon ? Vous êtes forfait dans votre éventuelle partie en cours, et n’aurez plus de table. Vous gardez vos points.
sure-league-cancel-signup = Annuler cette ligue pour de bon ? Ses inscriptions seront closes.
sure-league-cancel-running = Annuler cette ligue pour de bon ? Elle n’aura pas de podium, et ses parties en cours ne compteront plus.
sure-league-remove-signup = Retirer { $name } de la liste ? Ce sera annoncé dans le salon. Jusqu’au lancement, cette personne peut se réinscrire.
sure-league-remove-running = Exclure { $name } pour de bon ? Cette personne est forfait dans son éventuelle partie en cours, et garde ses points. Ce sera annoncé dans le salon.
done-league-opened = Les inscriptions sont ouvertes. C’est vous qui organisez : inscrivez-vous aussi si vous voulez jouer.
done-league-joined = Votre inscription est prise. On vous appellera à l’ouverture de votre première table.
done-league-left-signup = Vous n’êtes plus sur la liste.
done-league-left-running = Vous avez quitté la ligue.
done-league-started = La ligue est lancée, et ses tables ouvrent. La suite se fait toute seule.
done-league-cancelled = La ligue est annulée.
done-league-removed = Cette personne ne fait plus partie de la ligue.
done-league-moved = La ligue est maintenant dans ce salon, où ouvriront ses prochaines tables.
done-league-corrected = Le résultat est corrigé, et annoncé dans le salon de la ligue.
done-league-export = Voici le classement et tous les résultats, dans un fichier CSV.
refused-no-league = Il n’y a pas de ligue ici. `/ligue nouvelle` en ouvre une.
refused-league-gone = Je ne trouve pas cette ligue ici. `/ligue classement` propose celles que vous pouvez voir.
refused-which-league = Plusieurs ligues sont en cours. Utilisez la commande dans le salon de celle qui vous intéresse : { $channels }
refused-league-signup = Cette ligue n’a pas commencé. L’organisation ou la modération peut utiliser `/ligue lancer`.
refused-league-running = Cette ligue a déjà commencé. `/ligue classement` montre où elle en est.
refused-league-finished = Cette ligue est terminée. `/ligue classement` en montre l’issue, et `/ligue nouvelle` en ouvre une autre.
refused-league-cancelled = Cette ligue a été annulée. `/ligue nouvelle` en ouvre une autre.
refused-league-needs-channel = Une ligue a besoin d’un salon textuel que je peux voir, pour ouvrir un fil par table. Utilisez-y `/ligue nouvelle` ou `/ligue déplacer`.
refused-league-channel-busy = Ce salon a déjà une ligue en cours. Choisissez un autre salon, ou voyez `/ligue classement`.
refused-too-many-leagues = Ce serveur a déjà { $most } ligues en cours, ce qui est la limite. Terminez-en ou annulez-en une d’abord.
refused-league-size = Choisissez une autre taille de table : { $game } { $count ->
    [0] n’en a aucune pour une ligue
   *[other] a des tables de { $sizes }
}.
refused-league-length = Une ligue compte de 1 à { $rounds } rondes, de { $days } jours au plus chacune.
refused-league-option = Ce n’est pas un réglage de { $game } qu’une ligue peut choisir. Prenez l’un de ceux qui sont proposés.
refused-league-not-yours = Seule la personne qui organise la ligue, ou la modération, peut faire cela.
refused-league-entered = Votre inscription est déjà prise.
refused-league-full = Cette ligue compte { $most } personnes, ce qui est la limite. `/ligue nouvelle` en ouvre une autre, dans un autre salon.
refused-league-not-entered = Vous ne jouez pas dans cette ligue. `/ligue classement` montre où elle en est.
refused-league-no-such-entrant = Cette personne ne joue pas dans cette ligue. `/ligue classement` montre qui y joue.
refused-league-too-few = Une ligue demande au moins { $least } personnes. Chacune appuie sur **S’inscrire**, ou utilise `/ligue rejoindre`.
refused-league-own-game = Cela déciderait de l’une de vos propres parties. Demandez à quelqu’un de la modération qui n’y joue pas.
refused-league-no-such-round = La ronde { $round } n’a pas commencé. `/ligue classement` montre où en est la ligue.
refused-league-no-such-table = La ronde { $round } n’a pas de table { $table }. `/ligue résultats` en donne la liste.
refused-league-no-result = Cette partie est encore en cours. Son résultat pourra être corrigé quand elle en aura un.
refused-league-same-result = Ce sont déjà ses places : rien n’a changé.
refused-league-seat = En ligue, personne ne peut prendre la place de quelqu’un d’autre. On peut prêter sa place à l’ordinateur, ou déclarer forfait.
