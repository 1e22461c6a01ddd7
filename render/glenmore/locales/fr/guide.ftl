## Questions

glenmore-ask-take =
    {"*"}*Prenez une tuile.**
    -# Plus vous avancez, plus vous attendrez.
glenmore-ask-discard = **Vous ne pouvez prendre aucune tuile.** Avancez sur l’une d’elles pour la défausser.
glenmore-ask-kinds = **Choisissez 2 ressources différentes** pour payer la tuile { $tile }.
glenmore-ask-pay = **Payez { $goods }** pour la tuile { $tile }.
glenmore-ask-place =
    {"*"}*Où poser la tuile { $tile } ?**
    -# Elle s’active, ainsi que ses voisines.
glenmore-ask-gift = **Choisissez { $goods }** à poser sur la tuile { $tile }.
glenmore-ask-activate = **Activez une tuile, ou confirmez.**
glenmore-ask-activate-move =
    {"*"}*Activez, déplacez, ou confirmez.**
    -# Vous avez { $points }, à utiliser en dernier.
glenmore-ask-move = **Utilisez { $points }, ou confirmez.**
glenmore-ask-confirm = **Confirmez pour finir votre tour.**
glenmore-ask-trade = **Choisissez quoi donner :** la tuile { $tile } { $does }.
glenmore-ask-walker = **Quel membre de clan déplacer ?**
glenmore-ask-walk = **Où va le membre de clan en { $cell } ?**
glenmore-ask-holdings = Vous avez { $goods }.
glenmore-ask-icon = { $item ->
    [member] membre de clan
    [card] carte
    [tam] béret, vaut un chef
   *[movement] point de déplacement
}
glenmore-ask-by-hand = -# À la main : désormais, une action n’est jouée pour vous que si c’est la seule possible.

## Menus

glenmore-menu-take = Prendre une tuile
glenmore-menu-discard = Défausser une tuile
glenmore-menu-choose = Choisir les ressources
glenmore-menu-pay = Payer
glenmore-menu-place = Poser la tuile
glenmore-menu-activate = Activer une tuile
glenmore-menu-move = Déplacer ou promouvoir
glenmore-menu-walker = Choisir un membre de clan
glenmore-menu-sell = Vendre à l’entrepôt
glenmore-menu-more = Autres options

## Choices

glenmore-choice-by-hand = Payer et activer à la main
glenmore-choice-again = { $spaces }, vous rejouez
glenmore-choice-final = { $spaces }, dernier tour
glenmore-choice-costs = coût { $goods }
glenmore-choice-buying = achat { $goods } −{ $price }🪙
glenmore-choice-selling = vente { $goods }
glenmore-choice-from-stock = avec vos ressources
glenmore-choice-no-gain = aucun gain
glenmore-choice-may-use = à activer : { $tiles }
glenmore-choice-pay-all = Payer au plus juste
glenmore-choice-pay-cube = Donner { $goods } ({ $cell })
glenmore-choice-pay-chieftain = Donner 1 chef de clan
glenmore-choice-left = { $tile }, il en restera { $n }
glenmore-choice-chieftains-left = il en restera { $n }
glenmore-choice-buy = Acheter { $goods }
glenmore-choice-price = coûte { $coins }
glenmore-choice-gift = gratuit, à poser en { $cell }
glenmore-choice-collect = Recevoir tous les gains gratuits
glenmore-choice-full = tuile pleine : ne produit rien
glenmore-choice-extra = votre activation supplémentaire
glenmore-choice-other-payments = { $cell } · Autres paiements…
glenmore-choice-ways = { $tile }, { $n } paiements possibles
glenmore-choice-sell = Vendre { $goods } ({ $cell })
glenmore-choice-makes-room = la tuile produit alors de nouveau
glenmore-choice-promote = Promouvoir { $n ->
    [one] le membre
   *[other] { $n } membres
} en { $cell }
glenmore-choice-promotion = { $points } · total des chefs { $before } → { $after }
glenmore-choice-walk = Vers { $target }, depuis { $origin }
glenmore-choice-opens = donne accès à { $cells }
glenmore-choice-closing = met fin aux activations
glenmore-choice-discard = défausse, sans aucun gain
glenmore-choice-walker = Déplacer depuis { $cell }…

## Before Confirm, and what is unavailable

glenmore-warn-unused = { $n ->
    [one] Tuile non activée
   *[other] Tuiles non activées
} : { $tiles }.
glenmore-warn-up-to = jusqu’à { $vp } PV
glenmore-warn-full = { $n ->
    [one] La tuile en { $cells } est pleine : vendez ou dépensez une de ses ressources pour qu’elle produise.
   *[other] Les tuiles en { $cells } sont pleines : vendez ou dépensez de leurs ressources pour qu’elles produisent.
}
glenmore-warn-extra = Votre activation supplémentaire n’a pas servi.
glenmore-warn-points = Si vous confirmez, vous perdez { $points }.
glenmore-warn-final = C’est votre dernier tour.
glenmore-warn-final-sell = C’est votre dernier tour : chaque pièce vaut 1 PV, et les ressources ne servent qu’à départager.
glenmore-warn-scoring = Confirmer déclenche le décompte { $number }, qui vous rapporte { $vp } PV.
glenmore-warn-end = Confirmer met fin à la partie.
glenmore-what-sell = Vente de { $resource }
glenmore-what-move = Déplacer
glenmore-what-promote = Promouvoir
glenmore-why-no-demand = L’entrepôt n’a plus de pièce sur cette ligne : il faut d’abord que quelqu’un y achète.
glenmore-why-no-cell = { $shape ->
    [road] Une tuile à route doit prolonger la vôtre, dont aucun bout libre n’est voisin d’un membre de clan.
    [river] Une tuile à rivière doit prolonger la vôtre, dont aucun bout libre n’est voisin d’un membre de clan.
    [both] Une tuile ne peut pas prolonger à la fois votre route et votre rivière.
   *[other] Aucune case voisine d’un membre de clan ne convient à une tuile sans route ni rivière.
}
glenmore-why-no-member-near = Aucun membre de clan n’est voisin, par le côté ou par le coin.
glenmore-why-river-blocked = La tuile couperait votre rivière.
glenmore-why-river-broken = La rivière buterait sur une tuile qui n’en a pas.
glenmore-why-second-river = La tuile créerait une deuxième rivière.
glenmore-why-road-blocked = La tuile couperait votre route.
glenmore-why-road-broken = La route buterait sur une tuile qui n’en a pas.
glenmore-why-second-road = La tuile créerait une deuxième route.

## A long list of payments, and what the panel tells on request

glenmore-choice-payments-of = { $goods } → { $points }…
glenmore-choice-payments-with = { $goods } et d’autres → { $points }…
glenmore-sheet-track = Coût et effet des tuiles de la piste
glenmore-sheet-stacks = Tuiles à venir
glenmore-sheet-stack = **Pile { $number } : { $tiles }**
glenmore-sheet-stacks-note = -# Nul ne connaît l’ordre des tuiles d’une pile.
glenmore-sheet-stacks-empty = Toutes les tuiles ont été piochées.
