## A step that waits for Confirm

held-end = End the turn

## What became of a typed line

# What may be typed for the Confirm that only ends the turn.
typed-end = { held-end }, end turn, end my turn
typed-confirm = { command-confirm.name }, validate
typed-back = { command-back.name }, undo, cancel
typed-already = Already played for you, so nothing was added: { $pieces }
typed-replaced = This replaces the choices that you had made.
typed-not-ready = **Not confirmed**: your turn needs another choice first.
typed-warning = ⚠️ Confirmed despite this warning: { $warning }
refused-confirm-which = **Which do you confirm?** Press its button, or type { $first } or { $second }.
refused-step-no-such-confirm = That is not what waits for **Confirm**. Type `confirm` alone, or `back`.
refused-step-nothing-to-take-back = { refused-nothing-to-take-back }
argument-which = Which one, when the panel has two Confirm buttons
    .name = which

## After a refusal

typed-guess = Did you mean **{ $guess }**?
typed-choices = You can choose: { $choices }
typed-commands = The commands that you can use now: { $commands }. A turn looks like this: `{ $example }`
rules-nearest = -# The rules do not have “{ $topic }”. This is the nearest.
