## What was typed

glenmore-no-unreadable = « { $text } » n’est pas une action de Glen More. `/règles sujet:notation` en donne la liste.
glenmore-no-unknown = « { $text } » ne correspond à rien ici.
glenmore-no-ambiguous = « { $text } » peut désigner { $options }. Précisez votre choix.
glenmore-no-nothing-to-sell = Vous n’avez aucune ressource que l’entrepôt puisse acheter en ce moment.
glenmore-no-nothing-to-activate = Il ne reste aucune tuile à activer. Déplacez vos membres de clan ou confirmez.
glenmore-no-not-owned = Vous n’avez pas de { $resource }.
glenmore-no-too-far = Impossible d’atteindre { $target } avec { $points } : chaque pas vers une tuile voisine en coûte un.
glenmore-no-other = Cette action est impossible pour le moment.

## The wrong moment

glenmore-no-game-over = La partie est terminée.
glenmore-no-take-first = Prenez d’abord une tuile sur la piste.
glenmore-no-choose-first = Choisissez d’abord { $count } pour la tuile { $tile }.
glenmore-no-pay-first = Payez d’abord { $owed } pour la tuile { $tile }.
glenmore-no-place-first = Posez d’abord la tuile { $tile }.
glenmore-no-already-taken = Vous avez déjà pris la tuile { $tile } ce tour-ci. Revenez en arrière pour en changer.
glenmore-no-already-placed = La tuile { $tile } est déjà posée en { $cell }. Revenez en arrière pour la poser ailleurs.
glenmore-no-already-moving = On n’active plus de tuile après avoir dépensé un point de déplacement. Revenez en arrière pour activer d’abord.
glenmore-no-tile-discarded = Vous avez défaussé la tuile { $tile } : vous pouvez seulement vendre et confirmer.
glenmore-no-nothing-to-pay = Il n’y a rien à payer pour le moment. Pour choisir comment payer, revenez en arrière et jouez le tour à la main.
glenmore-no-nothing-to-choose = Il n’y a aucune ressource à choisir pour le moment.

## Taking a tile

glenmore-no-not-on-track = La tuile { $tile } n’est pas sur la piste. Prenez l’une des tuiles marquées d’une lettre.
glenmore-no-must-take = On ne défausse que faute de pouvoir prendre une tuile ; or vous pouvez prendre { $tiles }.
glenmore-no-no-cell = La tuile { $tile } { $shape ->
    [road] doit prolonger votre route, dont aucun bout libre n’est voisin d’un membre de clan
    [river] doit prolonger votre rivière, dont aucun bout libre n’est voisin d’un membre de clan
    [both] devrait prolonger à la fois votre route et votre rivière
   *[other] demande une case voisine d’un membre de clan, qui ne coupe ni route ni rivière, et il n’y en a pas
}.
glenmore-no-no-whisky = Il vous manque le whisky que coûte la tuile { $tile }. Les distilleries en produisent.
glenmore-no-no-person = La tuile { $tile } coûte un chef ou un membre de clan, et vous ne pouvez en céder aucun : un membre doit rester près de sa case.

## Paying

glenmore-no-too-expensive = Pour la tuile { $tile }, il faudrait acheter { $missing } pour { $price }, et vous ne pouvez réunir que { $funds }.
glenmore-no-sold-out = L’entrepôt n’a plus assez de { $resource } à vous vendre : il faut d’abord que quelqu’un lui en vende.
glenmore-no-no-two-kinds = La tuile { $tile } coûte 2 ressources différentes, que vous ne pouvez ni fournir ni acheter.
glenmore-no-missing-cubes = Il vous manque { $missing } pour la tuile { $tile }. Selon la fiche express, on n’achète pas pour une activation.
glenmore-no-no-buying = Selon la fiche express, on n’achète que pour payer une tuile. Payez avec vos propres ressources.
glenmore-no-no-coins = Acheter 1 { $resource } coûte { $price }, et vous avez { $coins }. Vendez d’abord une ressource.
glenmore-no-not-owed = Vous ne devez pas de { $item }. Reste à payer : { $owed }.
glenmore-no-no-chieftain = Vous n’avez pas de chef de clan. Payez avec un membre de clan.
glenmore-no-member-needed = Sans le membre de clan en { $cell }, la tuile { $tile } n’aurait plus de case. Cédez quelqu’un d’autre.
glenmore-no-wrong-count = Indiquez exactement { $count }.
glenmore-no-not-different = Les deux ressources doivent être différentes.

## What a cell holds, and selling

glenmore-no-no-tile = Vous n’avez pas de tuile en { $cell }.
glenmore-no-no-cube = Il n’y a pas de { $resource } sur votre tuile en { $cell }.
glenmore-no-no-member = Aucun membre de clan ne se trouve en { $cell }.
glenmore-no-no-demand = L’entrepôt n’a plus de pièce sur la ligne « { $resource } » : il faut d’abord que quelqu’un en achète.
glenmore-no-cube-needed = Gardez votre { $resource } pour ce paiement : tout rachat serait impossible.

## Placing

glenmore-no-occupied = La tuile { $tile } occupe déjà la case { $cell }. Choisissez une case vide.
glenmore-no-not-touching = La case { $cell } ne touche aucune de vos tuiles par un côté. Un coin ne suffit pas.
glenmore-no-no-member-near = Aucun membre de clan n’est voisin de la case { $cell }, par le côté ou par le coin.
glenmore-no-river-blocked = En { $cell }, cette tuile couperait la rivière qui passe en { $other }. Il y faut une tuile à rivière.
glenmore-no-river-broken = En { $cell }, la rivière de cette tuile buterait sur la tuile en { $other }, qui n’en a pas.
glenmore-no-second-river = En { $cell }, cette tuile créerait une deuxième rivière. Prolongez la vôtre, au nord ou au sud.
glenmore-no-road-blocked = En { $cell }, cette tuile couperait la route qui passe en { $other }. Il y faut une tuile à route.
glenmore-no-road-broken = En { $cell }, la route de cette tuile buterait sur la tuile en { $other }, qui n’en a pas.
glenmore-no-second-road = En { $cell }, cette tuile créerait une deuxième route. Prolongez la vôtre, à l’est ou à l’ouest.

## Activating

glenmore-no-no-activation = La tuile { $tile }, en { $cell }, ne s’active pas.
glenmore-no-already-activated = La tuile { $tile }, en { $cell }, a déjà été activée ce tour-ci.
glenmore-no-not-eligible = La tuile { $tile }, en { $cell }, n’est pas voisine de votre nouvelle tuile{ $extra_used ->
    [1] , et votre activation supplémentaire a déjà servi.
   *[other] , et ne peut donc pas être activée ce tour-ci.
}
glenmore-no-name-resource = Indiquez la ressource (une seule) que doit produire la tuile { $tile }, en { $cell }.
glenmore-no-takes-nothing = La tuile { $tile }, en { $cell }, ne demande aucune ressource. Indiquez seulement sa case.
glenmore-no-wrong-offer = La tuile { $tile }, en { $cell }, { $does }. Indiquez un paiement qu’elle accepte.

## Moving

glenmore-no-no-points = Vous n’avez pas de point de déplacement. On en gagne en activant un village ou un château.
glenmore-no-not-neighbour = La case { $target } n’est pas voisine de { $origin }. Un pas mène à une tuile voisine, par le côté ou par le coin.
glenmore-no-last-member = Votre dernier membre de clan doit rester jusqu’à votre dernier tour : sans lui, vous ne poseriez plus de tuile.
