## The game, for the lobby and for help

glenmore-description = Grow a Scottish clan, tile by tile, with whisky, fairs and castles. 2 to 5 players.
glenmore-components-note = An unofficial implementation of Glen More, by Matthias Cramer (alea, 2010).
glenmore-turn-example = take A; place 1; confirm
glenmore-emoji-key = 🪵 wood, 🪨 stone, 🌾 grain, 🐄 cattle, 🐑 sheep, 🥃 whisky, 🪙 coin, 👤 clan member, 👑 chieftain, 🥾 movement point, 📜 card, 🧢 tam

## Cells: the starting village, and the letter for west

glenmore-cell-home = home
glenmore-cell-west = w

## Goods: a number of them, and in `.name` the bare word

glenmore-n-wood = { $n } wood
    .name = wood
glenmore-n-stone = { $n } stone
    .name = stone
glenmore-n-grain = { $n } grain
    .name = grain
glenmore-n-cattle = { $n } cattle
    .name = cattle
glenmore-n-sheep = { $n } sheep
    .name = sheep
glenmore-n-whisky = { $n } whisky
    .name = whisky
glenmore-n-coins = { $n } { $n ->
    [one] coin
   *[other] coins
}
glenmore-n-member = { $n } clan { $n ->
    [one] member
   *[other] members
}
    .name = member
glenmore-n-chieftain = { $n } { $n ->
    [one] chieftain
   *[other] chieftains
}
    .name = chieftain
glenmore-n-person = { $n } clan member or chieftain
    .name = clan member or chieftain
glenmore-n-two_different = 2 different resources
glenmore-n-any = { $n } { $n ->
    [one] resource
   *[other] resources
} of your choice
glenmore-n-resource = { $n } { $n ->
    [one] resource
   *[other] resources
}
glenmore-n-vp = { $n } VP
glenmore-n-movement = { $n } movement { $n ->
    [one] point
   *[other] points
}
glenmore-n-tam = { $n } { $n ->
    [one] tam
   *[other] tams
}
glenmore-n-card = { $n } { $n ->
    [one] card
   *[other] cards
}
glenmore-n-tile = { $n } { $n ->
    [one] tile
   *[other] tiles
}
glenmore-n-space = { $n } { $n ->
    [one] space
   *[other] spaces
}
glenmore-nothing = nothing
glenmore-free = free
glenmore-either = { $others } or { $last }
glenmore-labelled = { $label }: { $text }
glenmore-semicolon = { $first }; { $second }

## Tiles

glenmore-road = road
glenmore-river = river
glenmore-sort = { $sort ->
    [grey] grey tile
    [yellow] yellow tile
    [green] green tile
    [brown] brown tile
    [blue] blue tile
    [fair] annual fair
    [field] wheat field
   *[other] { $sort }
}

## What an activation or a card does: in a sentence, and in `.short` for a menu

glenmore-does-produce = produces { $goods }
    .short = produces { $goods }
glenmore-does-produce-any = produces any 1
glenmore-does-distil = turns 1 grain into 1 whisky
    .short = 🌾 → 🥃
glenmore-does-trade = trades { $terms }
glenmore-does-term = { $goods } for { $vp } VP
glenmore-does-trade_different = trades { $sizes } different resources for { $vp } VP
    .short = { $sizes } different goods → { $vp } VP
glenmore-does-trade_any = trades any { $sizes } resources for { $vp } VP
    .short = any { $sizes } goods → { $vp } VP
glenmore-does-vp = gives { $vp } VP
    .short = { $vp } VP each activation
glenmore-does-move = gives 1 movement point
    .short = movement
glenmore-does-move-sheet = gives 1 movement point for each grey tile you own, once a turn
glenmore-card-gift = gives { $goods } at once
glenmore-card-two_resources = gives any 2 resources at once
    .short = any 2 resources
glenmore-card-fill_empty = at once, each of your empty production tiles gets 1 resource
    .short = refills empty producers
glenmore-card-activate_all = this turn, you may activate every tile of your display
    .short = activates all your tiles
glenmore-card-extra_activation = each turn, you may activate one more tile, anywhere in your display
    .short = +1 activation a turn
glenmore-card-double_chieftains = your chieftains count double at each scoring
    .short = chieftains ×2
glenmore-card-end = at the end, { $vp } VP for each { $sort }
    .short = { $vp } VP per { $sort }
glenmore-card-tams = { $tams }, counted with your chieftains
glenmore-card-plain = counts at each scoring
glenmore-fact-cost = Cost
glenmore-fact-reward = When placed
glenmore-fact-activation = When activated
glenmore-fact-card = Card
