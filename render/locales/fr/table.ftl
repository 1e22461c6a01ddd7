## The lobby

lobby-open = ## { $game }
    Une table est ouverte, de { $least } à { $most } places.
lobby-open-fixed = ## { $game }
    Une table de { $most } places est ouverte, pour reprendre une ancienne partie après le tour { $turn }, hors classement.
lobby-rematch = ## { $game }
    Une revanche ! Elle commence dès que toutes les personnes invitées ont pris place.
lobby-started = ## { $game }
lobby-closed = Cette table de { $game } a fermé avant le début de la partie.
lobby-free-seat = *place libre*
lobby-plays-next = joue en premier
lobby-invited = ✉️ Invitations : { $people }
lobby-setting = { $name } : **{ $value }**
lobby-option = { $name } : { $value }
lobby-pack = Matériel : { $pack }.
lobby-add = Ajouter : { computer-name }
lobby-remove = Retirer : { computer-name }
thread-title = { $game } #{ $table } · { $name }

## Posts

post-begins = La partie de { $game } commence. Vous découvrez le jeu ? Essayez `/tutoriel`.
post-next = ➡️ À { $player } de jouer
post-next-lent = ➡️ L’ordinateur joue pour { $player }
post-next-nobody = ⏸️ À { $player } de jouer, dès que quelqu’un aura repris sa place
post-moderator = -# 🛡️ { $moderator } a usé d’un pouvoir de modération.
post-deadline = ⏳ fin du temps { $time }
post-undone = { $turns ->
    [one] ↩️ { $seat } reprend son tour.
   *[other] ↩️ { $seat } reprend son tour : { $turns } tours sont annulés.
}
post-resumed = ▶️ { $by } relance la partie.
post-moved = ▶️ { $by } a déplacé ici cette partie de { $game }.
post-bare = La partie a avancé, mais son message n’a pas pu être envoyé. `/plateau` montre la position, et `/jouer` ouvre le tour.
position-cut = -# La suite ne tient pas ici : `/plateau`, avec son option `texte`, donne tout.
uploads-limited = -# Pas d’image : Discord limite l’envoi de fichiers sur ce serveur. `/plateau` décrit la position.

## Notices

notice-reminder = ⏰ { $seat }, c’est à vous de jouer à { $game }.
notice-awaited-turn = { $people }, cette table vous attend. (Impossible de vous joindre par message privé.)
notice-awaited-question = { notice-awaited-turn }
notice-awaited-invitation = { notice-awaited-turn }
notice-call-seat-lent = 🤖 { $people }, l’ordinateur joue à votre place à { $game }. Vous pouvez la reprendre à tout moment.
notice-call-seat-lost = 🔄 { $people }, votre place à cette table de { $game } a été donnée : vous n’y jouez plus.
notice-nobody-plays = ⏸️ Plus personne ne joue : la partie attend que quelqu’un reprenne sa place.
notice-closed = 🛑 { $by } ferme cette table de { $game }.
notice-call-invitation = ✉️ { $people }, une place vous est réservée à cette table de { $game }.
notice-call-question = 🗳️ { $people }, une question ci-dessus attend votre réponse.
notice-timeout-wait = ⌛ Le temps est écoulé pour { $seat }. La table attend ; le bouton **Plus** permet aux autres de demander un remplacement.
notice-timeout-computer = ⌛ Le temps est écoulé pour { $seat } : l’ordinateur joue ce tour.
notice-paused = ⏸️ La partie est en pause. Toute personne à la table peut la reprendre.
notice-shelved = 📦 Personne n’a joué depuis 30 jours : la partie est rangée. Rien n’est perdu, toute personne à la table peut la reprendre.
notice-deserted = 📦 Plus personne ne joue : la partie est rangée. Rien n’est perdu, toute personne à la table peut la reprendre.
notice-abandoned = 🛑 Cette partie de { $game } est abandonnée. `/partie nouvelle` en ouvre une autre.
notice-ended = 🛑 { $by } met fin à cette partie de { $game }. `/partie nouvelle` en ouvre une autre.
notice-resigned = 🏳️ { $old } déclare forfait. L’ordinateur prend sa place ({ $colour }).
notice-lent = 🤖 { $old } prête sa place ({ $colour }) à l’ordinateur.
notice-left-server = 🤖 { $old } a quitté le serveur. L’ordinateur garde sa place ({ $colour }).
notice-missed = 🤖 { $old } a laissé passer trois tours de suite. L’ordinateur garde sa place ({ $colour }) jusqu’à son retour.
notice-back = 👋 { $old } reprend sa place ({ $colour }).
notice-seat-taken = 🔄 { $new } remplace { $old } ({ $colour }).
notice-seat-filled = 🔄 { $new } remplace l’ordinateur ({ $colour }).
notice-replaced = 🤖 L’ordinateur remplace { $old } ({ $colour }).
notice-hint = 💡 { $by } a pris un conseil : cette partie n’est plus classée.
notice-hints-allowed = 💡 `/conseil` est désormais permis à toute la table, et la partie n’est plus classée.
notice-declined-end = { $by } dit non : la partie continue.
notice-declined-undo = { $by } dit non : le tour est maintenu.
notice-declined-pause = { $by } dit non : pas de pause.
notice-declined-seat = { $by } dit non : la place ne change pas de mains.
notice-declined-hints = { $by } dit non : la partie reste classée, sans conseils.
notice-withdrawn = { $by } retire sa question.
notice-lapsed = 🗳️ La question de { $by } est restée 3 jours sans réponse : elle est retirée.

## Direct messages

direct-turn = C’est à vous de jouer à { $game } : { $link }
direct-reminder = ⏰ Une table de { $game } vous attend toujours : { $link }
direct-question = Une table de { $game } attend votre réponse : { $link }
direct-invitation = On vous invite à une partie de { $game } : { $link }
direct-seat-lent = Vous avez laissé passer trois tours de suite : l’ordinateur joue à votre place à { $game }. Vous pouvez la reprendre : { $link }
direct-seat-lost = Votre place dans une partie de { $game } a été donnée, et vous n’y jouez plus : { $link }
direct-scoring = Un décompte a eu lieu dans la partie de { $game } que vous suivez : { $link }
direct-end = La partie de { $game } que vous suivez est terminée : { $link }
direct-abandoned = La partie de { $game } que vous suivez a été abandonnée : { $link }

## Alt text and files

alt-board = { $game }, { $status }. À { $player } de jouer. Scores : { $scores }.
alt-board-over = { $game }, partie terminée. Scores finaux : { $scores }.
alt-chart = Un graphique des scores, tour par tour.
alt-projected-chart = Un graphique des totaux projetés, tour par tour.
alt-projected = Totaux projetés : { $scores }.
alt-replay = La partie rejouée en animation.
alt-preview = Un aperçu de votre tour. { $prompt }
alt-hand = Votre main, telle que le message la décrit.
alt-legend = Les icônes du jeu et leur signification. /règles dit la même chose en texte.
transcript-title = { $game }, vu du public. À la table : { $players }.
