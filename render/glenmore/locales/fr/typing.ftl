## A typed sale

glenmore-typed-sale = Vendre { $goods }

## Fewer than were asked for

glenmore-no-not-a-quantity = « { $text } » demande moins de 1. Donnez un nombre à partir de 1, ou n’en donnez pas.
glenmore-no-few-cubes = Vous n’avez que { $goods }.
glenmore-no-few-cubes-there = Votre tuile en { $cell } ne porte que { $goods }.
glenmore-no-little-demand = L’entrepôt n’a de quoi payer que { $goods } pour le moment.
glenmore-no-few-points = Vous n’avez que { $points }, et chaque promotion en coûte un.
glenmore-no-few-members = Vous n’avez que { $goods } en { $cell }.
glenmore-no-all-collected = Il ne reste aucun gain gratuit à recevoir.
glenmore-no-already-there = Ce membre de clan se trouve déjà en { $cell }. Indiquez une autre tuile.

## Words that find a topic of the rulebook

glenmore-keywords-overview = règles but résumé
glenmore-keywords-warehouse = achat vente marché prix pièces
glenmore-keywords-movement = déplacement mouvement promotion chef
glenmore-keywords-scoring = décompte score majorité majorités points pv
glenmore-keywords-end = gagner gagnant vainqueur égalité
glenmore-keywords-notation = notation taper saisir

## What people type for a command, beside its name

glenmore-synonyms-take = prends, prend, prenez
glenmore-synonyms-place = pose, posez, placer, placez, mettre
glenmore-synonyms-activate = active, activez, utiliser
glenmore-synonyms-move = déplace, déplacez, bouger
glenmore-synonyms-promote = promeus, promouvez
glenmore-synonyms-sell = vends, vend, vendez
glenmore-synonyms-choose = choisis, choisissez
