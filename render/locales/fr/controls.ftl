## Buttons

button-join = Rejoindre
button-leave = Quitter
button-start = Lancer
button-rotate = Décaler les places
button-play = Jouer
button-score = Score
button-hand = Main
button-more = Plus
button-rematch = Revanche
button-history = Revoir
button-back = Retour
button-confirm = Confirmer
button-confirm-what = Confirmer : { $what }
button-why-not = Choix impossibles
button-hint = Conseil
button-hint-anyway = Voir le conseil
button-use-hint = Préparer ce coup
button-undo = Reprendre mon tour
button-pause = Pause
button-resume = Reprendre la partie
button-lend = Prêter ma place
button-take-back = Reprendre ma place
button-resign = Déclarer forfait
button-end = Abandonner la partie
button-agree = Accepter
button-refuse = Refuser
button-follow = Suivre
button-unfollow = Ne plus suivre
button-export = Exporter
button-legend = Légende
button-rules = Règles
button-tutorial = Tutoriel
button-computer = L’ordinateur
button-play-on = Reprendre à partir d’ici
button-forget = Tout effacer
button-new-game = Jouer à { $game }
button-tutorial-game = Apprendre { $game }
button-rules-game = { $game }
button-legend-game = { $game }

## Menus

menu-look = Voir de plus près…
menu-computers = Ordinateurs…
menu-settings = Modifier un réglage…
menu-hand-over = Céder ma place à…
menu-replace = Remplacer une personne absente…
menu-newcomer = Choisir quelqu’un…
menu-review = Revoir une partie passée…
menu-topics = Lire aussi…
menu-new-game = Jouer à un jeu…
menu-tutorial-game = Apprendre un jeu…
menu-rules-game = Choisir un jeu…
menu-legend-game = Choisir un jeu…
part-board = Tout le plateau
part-text = La position en texte

## The panel

panel-heading = **À vous de jouer** · { $status }
panel-since = Depuis votre dernier tour :
panel-held-ends = Tout est prêt : **{ $choice }**. Confirmer termine votre tour.
panel-held-reveals = Tout est prêt : **{ $choice }**. Un élément caché sera révélé : une fois confirmé, ce choix est définitif.
panel-next-page = Autres choix (page { $page } sur { $pages })
panel-played = ✅ Tour joué.
panel-played-again = ✅ Tour joué, et vous rejouez.
panel-left-over = Confirmez d’abord ceci. Reste à jouer : { $rest }
why-line = 🚫 **{ $what }** : { $why }
why-nothing = Tous les choix sont possibles pour l’instant.
hint-warning = Cette partie est classée. Un conseil la sort du classement pour tout le monde, et le salon en est informé.
hint-needs-agreement = Cette partie est classée et bien entamée. Les conseils la sortiraient du classement : il faut l’accord des autres.
hint-heading = 💡 **L’ordinateur (normal) jouerait :**
hint-draws = La suite dépend de ce qui sera révélé : redemandez alors un conseil.
hint-label = le conseil
history-heading = **Après le tour { $turn }** sur { $last }
rules-search = -# Pour chercher une tuile, une carte ou un mot, tapez-le après `/règles sujet:`
rules-mention = { $title } · mentionne « { $words } »
legend-in-text = Dans les messages et les menus : { $key }.

## Running a table

more-heading = **{ $game }** · table { $table }
more-rated = Cette partie est classée.
more-unrated-computer = Non classée : elle a commencé avec un ordinateur.
more-unrated-hint = Non classée : un conseil a été demandé, ou les conseils ont été permis.
more-unrated-record = Non classée : elle reprend une ancienne partie.
sure-end = Abandonner la partie, sans vainqueur ? Elle s’arrête pour de bon dès que les autres ont accepté.
sure-resign = Déclarer forfait pour de bon ? L’ordinateur prend votre place et vous finissez en dernière position. Pour une simple absence, prêtez plutôt votre place.
replace-by-whom = Qui doit remplacer { $seat } ?
export-record = Voici le fichier de la partie. `/partie charger` permet de la revoir ou de la reprendre à n’importe quel tour.
export-transcript = Cette partie peut encore continuer : voici ce qu’a vu le public. Le fichier complet sera disponible à la fin.
done-file-sent-directly = Discord limite l’envoi de fichiers sur ce serveur : je vous ai envoyé le fichier en message privé.
refused-no-way-for-a-file = Discord limite l’envoi de fichiers sur ce serveur, et je ne peux pas vous écrire en privé. Autorisez les messages privés dans les paramètres de confidentialité de ce serveur, puis réessayez.
done-opened = Votre table est ouverte dans { $channel }. Attendez vos amis ou ajoutez un ordinateur, puis appuyez sur **Lancer**.
done-rematch = Vous avez votre place pour la revanche, dans { $channel }.
done-joined = Vous avez une place.
done-left = Vous avez quitté la table.
done-started = La partie a commencé.
done-changed = C’est fait. Le message de la table est à jour.
done-asked = La demande est publiée dans le salon. Elle prendra effet dès que toutes les personnes concernées auront accepté.
done-ended = La table est fermée.
done-paused = La partie est en pause.
done-undone = Votre tour est annulé. **Jouer** le rouvre.
done-resumed = La partie reprend.
done-following = Vous recevrez un message privé à chaque décompte et à la fin, en dehors de votre plage de calme.
done-unfollowed = Vous ne suivez plus cette table.
done-lent = L’ordinateur joue pour vous, et vos plans éventuels sont annulés. **Jouer** vous permet de reprendre votre place.
done-back = Vous avez repris votre place.
done-resigned = Vous avez déclaré forfait.
done-replaced = La place a changé de mains.
