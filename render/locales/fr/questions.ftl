## A question's message

question-end = 🗳️ { $by } propose d’abandonner la partie, sans vainqueur.
question-pause = 🗳️ { $by } propose une pause : ni pendules ni rappels.
question-hints = 🗳️ { $by } propose de permettre les conseils. La partie ne serait plus classée.
question-undo = 🗳️ { $by } demande à reprendre son dernier tour, après avoir vu { $seen }.
question-hand-over = 🗳️ { $seat } propose sa place à { $new }.
question-replace = 🗳️ { $by } propose que { $new } remplace { $seat }. Après 3 jours, le silence de la table vaut accord.
question-replace-by-computer = 🗳️ { $by } propose que l’ordinateur remplace { $seat }. Après 3 jours, le silence vaut accord.
question-fill = 🗳️ { $by } propose que { $new } remplace { $seat }.
question-awaits = En attente de { $people }
seen-draw = une carte ou une tuile qui était cachée
seen-refill = ce que le hasard a donné en fin de tour
seen-computer = le jeu de l’ordinateur
seen-people = le jeu d’autres personnes
the-computer = l’ordinateur
question-undo-quiet = 🗳️ { $by } demande à reprendre son dernier tour, joué en retard ou déjà repris trois fois.
question-as-moderator = 🗳️ { $by }, au nom de la modération, demande à { $new } de remplacer { $seat }.
question-erases = { $count ->
    [one] Cela efface { $count } tour : { $whose }.
   *[other] Cela efface { $count } tours : { $whose }.
}
question-erases-of = { $count } de { $player }
question-agreed = { $reason ->
    [silence] ✅ Adopté : personne n’a refusé en 3 jours
   *[other] ✅ Accepté
}
question-refused = ❌ Refusé par { $by }
question-withdrawn = ↩️ Retiré par { $by }
question-dropped = 🚫 Sans suite : { $reason ->
    [over] la partie est terminée
    [shelved] la partie est rangée
    [paused] la partie est en pause
    [moved] la partie a changé de salon
    [unrated] la partie n’est plus classée
    [not-absent] cette personne n’est plus considérée comme absente
    [played] la partie a avancé
    [no-time] le temps de ce tour est écoulé
    [lapsed] aucune réponse en 3 jours
   *[seats] les personnes à la table ont changé
}
question-gone = 🗳️ Cette question est close. Reposez-la au besoin.

## Asking first, and what came of it

button-cancel = Annuler
button-close = Fermer la table
button-hand-over = Proposer ma place
button-replace = Remplacer
sure-close = Fermer cette table avant le début de la partie ?
sure-end-alone = Abandonner la partie, sans vainqueur ? Personne d’autre n’a à donner son accord : elle s’arrête aussitôt, pour de bon.
sure-hints = Permettre les conseils ? Personne d’autre n’a à donner son accord : la partie sort aussitôt du classement, pour de bon.
sure-end-as-moderator = Abandonner cette partie au nom de la modération ? Elle s’arrête aussitôt, pour de bon, sans vainqueur, et le salon saura que c’est vous.
sure-resign-last = Déclarer forfait pour de bon ? Vous êtes la dernière personne à cette table : la partie sera abandonnée. Pour une simple absence, mettez-la plutôt en pause.
sure-hand-over = Proposer votre place à { $new }, pour de bon ? Vous quittez ainsi la partie et, si elle est classée, finissez en dernière position.
sure-replace = Remplacer { $seat } par { $new }, pour de bon ? Cette personne quitte ainsi la partie et, si elle est classée, finit en dernière position.
sure-replace-last = { $seat } est la dernière personne à cette table : la remplacer par { $new } abandonne la partie, pour de bon.
sure-fill = Faire remplacer { $seat } par { $new }, pour de bon ?
sure-once-agreed = Cela prendra effet dès que les personnes consultées auront accepté.
sure-at-once = L’effet est immédiat.
done-cancelled = Rien n’a changé.
done-agreed = Cette question était déjà posée : votre accord est compté. Elle attend les autres.
done-already-asked = Une question à ce sujet est déjà posée dans le salon : la vôtre n’a pas été ajoutée. Elle est republiée si elle avait été supprimée. Attendez les réponses ; la personne qui l’a posée peut la retirer avec **Refuser**.
done-abandoned = La partie est abandonnée. `/partie nouvelle` en ouvre une autre.
done-lent-waits = Votre place est prêtée. Personne d’autre ne joue, donc la partie attend : **Jouer** vous permet de reprendre votre place.
done-resumed-waits = La partie est relancée, mais personne ne joue : elle attend que quelqu’un reprenne sa place avec **Jouer**.
refused-undo-no-time = Votre temps pour ce tour est écoulé : l’ordinateur le jouerait aussitôt. Le tour est maintenu.
refused-seat-changed = Cette place a changé de mains entre-temps : rien n’a été fait. **Plus** montre qui l’occupe.
refused-question-about-you = Cette question porte sur votre place : votre réponse n’est pas attendue. Pour rester, jouez un tour, ou reprenez votre place si l’ordinateur l’occupe.
refused-newcomer-gone = Cette personne n’est plus sur ce serveur. Choisissez quelqu’un d’autre.
refused-moderator-plays = Vous jouez dans cette partie : vous n’y avez donc aucun pouvoir de modération. Demandez à quelqu’un d’autre de la modération de la déplacer.
refused-rival-cannot-see = Je ne peux pas vérifier que { $name }, qui joue contre vous, voit ce salon. Choisissez un salon que toute la table voit, ou demandez à quelqu’un d’autre de la modération.
