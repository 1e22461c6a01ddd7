## A step that waits for Confirm

held-end = Terminer le tour

## What became of a typed line

# What may be typed for the Confirm that only ends the turn.
typed-end = { held-end }, terminer, fin, fin du tour, finir
typed-confirm = { command-confirm.name }, confirme, confirmez, valider, valide, validez
typed-back = { command-back.name }, annuler, annule, revenir
typed-already = Déjà joué pour vous, donc rien n’a été ajouté : { $pieces }
typed-replaced = Ceci remplace les choix que vous aviez faits.
typed-not-ready = **Pas encore confirmé** : il reste un choix à faire.
typed-warning = ⚠️ Confirmé malgré cet avertissement : { $warning }
refused-confirm-which = **Que confirmez-vous ?** Appuyez sur le bon bouton, ou tapez { $first } ou { $second }.
refused-step-no-such-confirm = Ce n’est pas ce qui attend **Confirmer**. Tapez seulement `confirmer`, ou `retour`.
refused-step-nothing-to-take-back = { refused-nothing-to-take-back }
argument-which = Lequel, quand le panneau a deux boutons Confirmer
    .name = lequel

## After a refusal

typed-guess = Vouliez-vous dire **{ $guess }** ?
typed-choices = Vous pouvez choisir : { $choices }
typed-commands = Les commandes possibles maintenant : { $commands }. Un tour ressemble à ceci : `{ $example }`
rules-nearest = -# « { $topic } » ne figure pas dans les règles. Voici le plus proche.
