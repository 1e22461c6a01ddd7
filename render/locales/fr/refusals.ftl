## Where and when

refused-no-game = Il n’y a pas de partie dans ce salon. Ouvrez-en une avec `/partie nouvelle`, ou retrouvez les vôtres avec `/parties`.
refused-not-in-server = Ce serveur a mes commandes, mais je n’en suis pas membre : je ne peux ni y publier ni y tenir une partie. Une personne qui a Gérer le serveur peut [m’inviter avec ce lien](<{ $link }>).
refused-other-game = Vous regardez une partie de { $game }. Utilisez `/{ $command }` ou `/jouer`.
refused-channel-busy = Ce salon a déjà une table. Changez de salon, activez l’option `fil` de `/partie nouvelle`, ou fermez-la avec `/partie abandonner`.
refused-not-here = Ce serveur réserve ses parties à { $channels }. Ouvrez-y la vôtre.
refused-too-many-tables = Ce serveur a déjà { $most } tables en cours, le maximum. Terminez-en ou abandonnez-en une d’abord.
refused-permission = { $count ->
    [one] Il me manque une permission à cet endroit : **{ $names }**. Demandez-la à la modération, puis réessayez.
   *[other] Il me manque des permissions à cet endroit : **{ $names }**. Demandez-les à la modération, puis réessayez.
}
permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-messages-in-threads = Envoyer des messages dans les fils
permission-attach-files = Joindre des fichiers
permission-embed-links = Intégrer des liens
permission-create-public-threads = Créer des fils publics
refused-thread-locked = Ce fil est verrouillé. La modération peut le déverrouiller, ou déplacer la partie avec `/partie reprendre` dans un autre salon.
refused-private-thread = Je ne fais pas partie de ce fil privé, et ne peux donc pas y écrire. Mentionnez-moi ici, puis réessayez.
refused-no-thread-here = Un fil ne s’ouvre que depuis un salon textuel. Retirez `fil` pour jouer ici même.
refused-forum-closed = Vous ne pouvez pas publier dans ce forum. Choisissez-en un autre.
refused-too-many-threads = Ce serveur a trop de fils actifs. Retirez `fil` et `forum` pour jouer dans ce salon.
refused-thread-refused = Discord n’a pas voulu ouvrir le fil. Réessayez, ou retirez `fil` et `forum` pour jouer dans ce salon.

## The state of the table

refused-table-lobby = La partie n’a pas encore commencé. Appuyez sur **Lancer** sous le message de la table, ou utilisez `/partie lancer`.
refused-table-running = La partie a déjà commencé : il est trop tard pour la rejoindre ou changer ses réglages. `/plateau` la montre, et `/partie nouvelle` ouvre une autre table ailleurs.
refused-table-shelved = Cette partie est rangée. `/partie reprendre` permet à la table ou à la modération de la relancer.
refused-table-finished = Cette partie est terminée. `/score` montre le résultat, et `/partie nouvelle` en ouvre une autre.
refused-table-abandoned = Cette partie a été abandonnée. `/partie nouvelle` en ouvre une autre.
refused-table-closed = Cette table a été fermée. `/partie nouvelle` en ouvre une autre.
refused-table-gone = Je ne trouve pas cette table ici. `/parties` liste les vôtres.
refused-table-elsewhere = Cette table est dans un autre salon. `/parties` donne les liens vers les vôtres.
refused-table-set-aside = Les données de la table { $table } sont abîmées : elle a été mise de côté. Prévenez l’hébergeur de ce bot, qui a peut-être une sauvegarde. En attendant, `/partie nouvelle` fonctionne ici.
refused-game-missing = Cette table joue à « { $game } », que ce bot ne propose plus. Elle est conservée : demandez à l’hébergeur de réinstaller le jeu. En attendant, `/partie nouvelle` fonctionne ici.
refused-table-newer = Cette partie demande une version plus récente du bot. Elle est intacte ; demandez une mise à jour à l’hébergeur.
refused-paused = La partie est en pause. `/partie reprendre` la relance.
refused-not-paused = Cette partie n’est ni en pause ni rangée. `/jouer` ouvre le tour.
refused-move-needs-moderator = Seule la modération peut déplacer une partie. Reprenez-la dans son salon, ou demandez-lui.

## The lobby

refused-join-first = Il faut une place à la table pour cela. Appuyez d’abord sur **Rejoindre**.
refused-already-seated = Vous avez déjà une place. Le message de la table montre ce qu’elle attend.
refused-table-full = Toutes les places sont prises. `/partie nouvelle` ouvre une autre table, dans un autre salon ou un fil.
refused-seats-reserved = Les places libres sont réservées sur invitation. Ouvrez une autre table ailleurs, ou attendez un désistement.
refused-too-many-invited = Cette table offre { $most } places au plus, la vôtre comprise. Invitez moins de monde.
refused-too-few-players = Il faut { $least } places occupées. Attendez quelqu’un, ou ajoutez un ordinateur.
refused-no-computer = Il n’y a pas de tel ordinateur à cette table.
refused-no-such-option = Ce réglage n’existe pas dans { $game }. Retirez-le.
refused-option-unreadable = « { $text } » ne désigne pas un réglage et sa valeur. Choisissez dans la liste que propose `option:`.
refused-options-fixed = Cette table reprend une ancienne partie : ses règles ne peuvent pas changer.
refused-nothing-set = Choisissez au moins un réglage à modifier.
refused-no-such-pack = Aucun matériel ne correspond à « { $pack } » à lui seul. Installés : { $packs }.
refused-not-a-person = Un bot ne peut pas prendre place. Pour un ordinateur, utilisez le menu de la table.
refused-lobby-not-yours = Cette table est celle de { $creator } : personne d’autre, sauf la modération, ne peut la fermer. **Quitter** libère votre place.
refused-leave-running = La partie a commencé. Pour vous retirer, prêtez votre place ou déclarez forfait avec `/partie place`.
refused-rematch-not-yours = Seules les personnes qui ont joué cette partie peuvent demander une revanche : la dernière à avoir tenu chaque place. `/partie nouvelle` ouvre votre propre table.

## Playing

refused-not-seated = Vous n’avez pas de place à cette table. Vous pouvez regarder avec `/plateau`, ou ouvrir la vôtre avec `/partie nouvelle` dans un autre salon.
refused-not-your-turn = Ce n’est pas votre tour : c’est à { $player } de jouer. En attendant, `/planifier` prépare votre prochain tour, et `/plateau` montre la position.
refused-seat-lent = L’ordinateur joue à votre place. Reprenez-la d’abord, avec `/partie place`.
refused-timed-out = Votre temps est écoulé : l’ordinateur joue ce tour. Le prochain sera à vous.
refused-stale = 🔄 Cette commande n’était plus à jour : elle n’a rien changé.
refused-outdated = Ce bouton ou cette commande n’est plus à jour. `/jouer` ou `/aide` en donne de nouveaux.
refused-bad-argument = Je n’ai pas pu utiliser l’une des valeurs données. Choisissez-la dans la liste de Discord, puis réessayez.
refused-nothing-to-confirm = Votre tour n’est pas prêt à être confirmé. `/jouer` montre ce qu’il reste à choisir.
refused-nothing-to-take-back = Aucun de vos choix n’attend **Confirmer** : il n’y a rien sur quoi revenir. Pour ce qui est déjà confirmé, pioche comprise, utilisez `/partie annuler`.
refused-step-confirm-first = Votre dernier choix attend **Confirmer**. Confirmez-le, ou revenez d’abord en arrière.
refused-step-draft-too-long = Ce brouillon a trop d’étapes. Confirmez-le, revenez en arrière, ou recommencez avec `/jouer tour:`.
refused-typed-command = { $cause }
refused-typed-turn = Je bloque sur « { $piece } », et n’ai rien changé. { $cause }
refused-hints-off = Cette table joue sans conseils. `/règles` reste à votre disposition.

## Undoing, voting and seats

refused-nothing-to-undo = Vous n’avez aucun tour confirmé à reprendre. Pendant la préparation, utilisez **Retour**.
refused-undo-outdated = Ce n’est plus votre dernier tour : rien n’a changé. `/partie annuler` reprend le plus récent.
refused-undo-strict = Quelque chose a été révélé ou joué depuis, et l’annulation est stricte à cette table. Le tour est maintenu.
refused-question-over = Cette question est réglée, ou la partie a avancé. Reposez-la au besoin.
refused-question-not-yours = Votre réponse n’est pas attendue sur cette question.
refused-just-refused = Cela vient d’être refusé. Vous pourrez redemander { $time }.
refused-no-such-seat = Cette personne n’a pas de place à cette table. **Plus**, sous le plateau, liste celles qui en ont une.
refused-has-a-seat = Cette personne a déjà une place à cette table. Choisissez quelqu’un d’autre.
refused-had-a-seat = Cette personne a tenu une autre place dans cette partie, et peut en connaître les secrets. Choisissez quelqu’un d’autre.
refused-already-computer = L’ordinateur joue déjà à cette place. Désignez une personne pour la prendre.
refused-not-absent = La table ne peut remplacer qu’une personne absente : à court de temps si la table attend, ou 2 tours de suite si l’ordinateur prend le relais ; attendue depuis 4 jours sans pendule ; ou dont un rappel révèle le départ du serveur. Patientez, ou demandez à quelqu’un de la modération qui ne joue pas dans cette partie.
refused-is-away = Cette personne est en congé jusqu’au { $until }, et la table ne peut pas la remplacer d’ici là. Patientez, ou demandez à quelqu’un de la modération qui ne joue pas dans cette partie.
refused-seat-not-lent = Votre place n’est pas prêtée. `/jouer` ouvre votre tour quand il arrive.
refused-name-newcomer = Indiquez qui doit prendre votre place, avec `à`. Pour la laisser à l’ordinateur, prêtez-la ou déclarez forfait.
refused-too-many-followers = Cette table est déjà suivie par { $most } personnes, le maximum. Vous pouvez toujours regarder le salon.

## Look-ups and settings

refused-no-such-part = Ce jeu n’a pas ce gros plan. Choisissez dans la liste que propose `/plateau`.
refused-no-such-topic = Les règles ne parlent pas de « { $topic } ». Essayez un autre mot, ou `/règles` seul pour la vue d’ensemble. Pour le bot lui-même, voyez `/aide`.
refused-no-picture = Je n’ai pas pu dessiner cela pour l’instant. Réessayez dans un moment, ou lisez `/règles`.
refused-not-manager = Il faut la permission Gérer le serveur pour cela. `/réglages moi` contient vos propres réglages.
refused-too-many-channels = La liste compte { $most } salons au plus. Retirez-en un d’abord.

## Records

refused-record = Je ne peux pas charger ce fichier{ $place ->
    [move] { " " }(coup { $number })
    [line] { " " }(ligne { $number })
   *[file] { "" }
} : { $cause }
    -# { $detail }
refused-record-briefly = Je ne peux pas charger ce fichier : { $cause }
refused-record-too-slow = Je ne peux pas charger ce fichier : je n’ai pas pu le vérifier en { $seconds } s. `longtable replay` le vérifie sans cette limite.
record-too-large = il dépasse { $limit } ko.
record-not-a-record = ce n’est pas un fichier de partie. `/partie exporter` en donne un quand une partie est finie.
record-damaged = il est abîmé.
record-newer-format = il vient d’une version plus récente du bot.
record-unknown-game = je ne propose pas son jeu.
record-newer-rules = il a été joué avec des règles plus récentes que les miennes.
record-bad-pack = son matériel n’est pas valide.
record-bad-setup = sa mise en place n’est pas valide.
record-wrong-seat = une place joue hors de son tour.
record-illegal-step = une étape enfreint les règles.
record-wrong-chance = un tirage ou un lancer est impossible.
record-wrong-score = son score n’est pas celui que donnent ses coups.

## The host

refused-too-fast = Vous allez plus vite que mes réponses : j’ai ignoré celle-ci. Patientez un instant.
refused-hint-too-late = Ce tour s’est terminé avant que son conseil soit prêt : aucun conseil n’a été donné.
refused-too-busy = J’ai trop de calculs en cours : rien n’a été fait. Réessayez dans une minute.
refused-restarting = Je redémarre : rien n’a été fait. Réessayez dans une minute ; votre partie est en sûreté.
refused-not-saved = Ma base de données n’a pas répondu : rien n’a changé. Réessayez dans un moment, et prévenez l’hébergeur de ce bot si cela dure.
refused-no-answer = Discord n’a pas accepté ma réponse. Votre partie est en sûreté : `/jouer` montre où elle en est.
refused-our-fault = Une erreur s’est produite de mon côté ; elle a été consignée. Votre partie est en sûreté : `/jouer` montre où elle en est.
