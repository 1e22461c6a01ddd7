## The game, for the lobby and for help

glenmore-description = Agrandissez votre clan écossais, tuile après tuile : whisky, foires, châteaux. De 2 à 5 joueurs.
glenmore-components-note = Adaptation non officielle de Glen More, un jeu de Matthias Cramer (alea, 2010).
glenmore-turn-example = prendre A; poser 1; confirmer
glenmore-emoji-key = 🪵 bois, 🪨 pierre, 🌾 céréale, 🐄 bétail, 🐑 mouton, 🥃 whisky, 🪙 pièce, 👤 membre de clan, 👑 chef de clan, 🥾 point de déplacement, 📜 carte, 🧢 béret

## Cells: the starting village, and the letter for west

glenmore-cell-home = départ
glenmore-cell-west = o

## Goods: a number of them, and in `.name` the bare word

glenmore-n-wood = { $n } bois
    .name = bois
glenmore-n-stone = { $n } { $n ->
    [one] pierre
   *[other] pierres
}
    .name = pierre
glenmore-n-grain = { $n } { $n ->
    [one] céréale
   *[other] céréales
}
    .name = céréale
glenmore-n-cattle = { $n } { $n ->
    [one] tête
   *[other] têtes
} de bétail
    .name = bétail
glenmore-n-sheep = { $n } { $n ->
    [one] mouton
   *[other] moutons
}
    .name = mouton
glenmore-n-whisky = { $n } { $n ->
    [one] whisky
   *[other] whiskys
}
    .name = whisky
glenmore-n-coins = { $n } { $n ->
    [one] pièce
   *[other] pièces
}
glenmore-n-member = { $n } { $n ->
    [one] membre
   *[other] membres
} de clan
    .name = membre
glenmore-n-chieftain = { $n } { $n ->
    [one] chef
   *[other] chefs
} de clan
    .name = chef
glenmore-n-person = { $n } membre ou chef de clan
    .name = membre ou chef de clan
glenmore-n-two_different = 2 ressources différentes
glenmore-n-any = { $n } { $n ->
    [one] ressource
   *[other] ressources
} au choix
glenmore-n-resource = { $n } { $n ->
    [one] ressource
   *[other] ressources
}
glenmore-n-vp = { $n } PV
glenmore-n-movement = { $n } { $n ->
    [one] point
   *[other] points
} de déplacement
glenmore-n-tam = { $n } { $n ->
    [one] béret
   *[other] bérets
}
glenmore-n-card = { $n } { $n ->
    [one] carte
   *[other] cartes
}
glenmore-n-tile = { $n } { $n ->
    [one] tuile
   *[other] tuiles
}
glenmore-n-space = { $n } { $n ->
    [one] case
   *[other] cases
}
glenmore-nothing = rien
glenmore-free = gratuit
glenmore-either = { $others } ou { $last }
glenmore-labelled = { $label } : { $text }
glenmore-semicolon = { $first } ; { $second }

## Tiles

glenmore-road = route
glenmore-river = rivière
glenmore-sort = { $sort ->
    [grey] tuile grise
    [yellow] tuile jaune
    [green] tuile verte
    [brown] tuile beige
    [blue] tuile bleue
    [castle] château
    [quarry] carrière
    [forest] forêt
    [meadow] pré
    [pasture] pâturage
    [field] champ de blé
    [distillery] distillerie
    [abbey] abbaye
    [butcher] boucher
    [fair] foire annuelle
    [grocer] épicier
    [bridge] pont
    [tavern] taverne
   *[other] { $sort }
}

## What an activation or a card does: in a sentence, and in `.short` for a menu

glenmore-does-produce = produit { $goods }
    .short = produit { $goods }
glenmore-does-produce-any = produit 1 au choix
glenmore-does-distil = transforme 1 céréale en 1 whisky
    .short = 🌾 → 🥃
glenmore-does-trade = échange { $terms }
glenmore-does-term = { $goods } contre { $vp } PV
glenmore-does-trade_different = échange { $sizes } ressources différentes contre { $vp } PV
    .short = { $sizes } biens différents → { $vp } PV
glenmore-does-trade_any = échange { $sizes } ressources au choix contre { $vp } PV
    .short = { $sizes } biens au choix → { $vp } PV
glenmore-does-vp = rapporte { $vp } PV
    .short = { $vp } PV par activation
glenmore-does-move = donne 1 point de déplacement
    .short = déplacement
glenmore-does-move-sheet = donne 1 point de déplacement par tuile grise de votre aire de jeu, une fois par tour
glenmore-card-gift = donne aussitôt { $goods }
glenmore-card-two_resources = donne aussitôt 2 ressources au choix
    .short = 2 ressources au choix
glenmore-card-fill_empty = chacune de vos tuiles de production vides reçoit aussitôt 1 ressource
    .short = garnit les productions vides
glenmore-card-activate_all = ce tour-ci, vous pouvez activer toutes les tuiles de votre aire de jeu
    .short = active toutes vos tuiles
glenmore-card-extra_activation = à chaque tour, vous pouvez activer une tuile de plus, n’importe où dans votre aire de jeu
    .short = +1 activation par tour
glenmore-card-double_chieftains = vos chefs de clan comptent double à chaque décompte
    .short = chefs ×2
glenmore-card-end = en fin de partie, { $vp } PV par { $sort }
    .short = { $vp } PV par { $sort }
glenmore-card-tams = { $tams }, à compter avec vos chefs de clan
glenmore-card-plain = compte à chaque décompte
glenmore-fact-cost = Coût
glenmore-fact-reward = À la pose
glenmore-fact-activation = À l’activation
glenmore-fact-card = Carte
