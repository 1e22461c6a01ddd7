## Questions

glenmore-ask-take =
    {"*"}*Take a tile.**
    -# The further you go, the longer you wait.
glenmore-ask-discard = **You can take no tile.** Move onto one and discard it.
glenmore-ask-kinds = **Choose 2 different resources** to pay for { $tile }.
glenmore-ask-pay = **Pay { $goods }** for { $tile }.
glenmore-ask-place =
    {"*"}*Where does { $tile } go?**
    -# It activates itself and the tiles around it.
glenmore-ask-gift = **Choose { $goods }** to put on { $tile }.
glenmore-ask-activate = **Activate more tiles, or confirm.**
glenmore-ask-activate-move =
    {"*"}*Activate, move, or confirm.**
    -# You have { $points }, to spend last.
glenmore-ask-move = **Spend { $points }, or confirm.**
glenmore-ask-confirm = **Confirm to end your turn.**
glenmore-ask-trade = **Choose what to hand over:** { $tile } { $does }.
glenmore-ask-walker = **Which clan member moves?**
glenmore-ask-walk = **Where does the clan member at { $cell } go?**
glenmore-ask-holdings = You have { $goods }.
glenmore-ask-icon = { $item ->
    [member] clan member
    [card] card
    [tam] tam, worth a chieftain
   *[movement] movement point
}
glenmore-ask-by-hand = -# By hand: from here on, a step is played for you only when no other is possible.

## Menus

glenmore-menu-take = Take a tile
glenmore-menu-discard = Discard a tile
glenmore-menu-choose = Choose resources
glenmore-menu-pay = Pay
glenmore-menu-place = Place the tile
glenmore-menu-activate = Activate a tile
glenmore-menu-move = Move or promote a clan member
glenmore-menu-walker = Choose a clan member
glenmore-menu-sell = Sell to the warehouse
glenmore-menu-more = More

## Choices

glenmore-choice-by-hand = Pay and activate by hand
glenmore-choice-again = { $spaces }, play again
glenmore-choice-final = { $spaces }, final turn
glenmore-choice-costs = costs { $goods }
glenmore-choice-buying = buy { $goods } −{ $price }🪙
glenmore-choice-selling = sell { $goods }
glenmore-choice-from-stock = from your stock
glenmore-choice-no-gain = no gain
glenmore-choice-may-use = may use { $tiles }
glenmore-choice-pay-all = Pay the cheapest way
glenmore-choice-pay-cube = Pay { $goods } from { $cell }
glenmore-choice-pay-chieftain = Pay 1 chieftain
glenmore-choice-left = { $tile }, leaves { $n }
glenmore-choice-chieftains-left = leaves { $n }
glenmore-choice-buy = Buy { $goods }
glenmore-choice-price = costs { $coins }
glenmore-choice-gift = free, goes on { $cell }
glenmore-choice-collect = Collect all free gains
glenmore-choice-full = full: produces nothing
glenmore-choice-extra = your extra activation
glenmore-choice-other-payments = { $cell } · Other payments…
glenmore-choice-ways = { $tile }, { $n } ways to pay
glenmore-choice-sell = Sell { $goods } from { $cell }
glenmore-choice-makes-room = the tile then produces again
glenmore-choice-promote = Promote { $n ->
    [one] the member
   *[other] { $n } members
} at { $cell }
glenmore-choice-promotion = { $points } · chieftain count { $before } → { $after }
glenmore-choice-walk = To { $target }, from { $origin }
glenmore-choice-opens = brings { $cells } into reach
glenmore-choice-closing = ends your activations
glenmore-choice-discard = discarded, for no gain
glenmore-choice-walker = Move from { $cell }…

## Before Confirm, and what is unavailable

glenmore-warn-unused = Not activated: { $tiles }.
glenmore-warn-up-to = up to { $vp } VP
glenmore-warn-full = { $cells } { $n ->
    [one] is full: sell or spend from it, and it produces again.
   *[other] are full: sell or spend from them, and they produce again.
}
glenmore-warn-extra = Your extra activation is unused.
glenmore-warn-points = Confirming now leaves { $points } unspent.
glenmore-warn-final = This is your final turn.
glenmore-warn-final-sell = This is your final turn: coins score 1 VP each, and unsold resources only break ties.
glenmore-warn-scoring = Confirming sets off scoring { $number }, which gives you { $vp } VP.
glenmore-warn-end = Confirming ends the game.
glenmore-what-sell = Sell { $resource }
glenmore-what-move = Move
glenmore-what-promote = Promote
glenmore-why-no-demand = The warehouse has no coin left in that row: someone must buy from it first.
glenmore-why-no-cell = { $shape ->
    [road] A road tile must extend your road, and no clan member stands near a free end of it.
    [river] A river tile must extend your river, and no clan member stands near a free end of it.
    [both] A tile cannot extend both your road and your river.
   *[other] No free cell near a clan member suits a tile without a road or a river.
}
glenmore-why-no-member-near = No clan member stands next to it, by a side or a corner.
glenmore-why-river-blocked = The tile would block your river.
glenmore-why-river-broken = The tile’s river would run into a tile that has none.
glenmore-why-second-river = The tile would start a second river.
glenmore-why-road-blocked = The tile would block your road.
glenmore-why-road-broken = The tile’s road would run into a tile that has none.
glenmore-why-second-road = The tile would start a second road.

## A long list of payments, and what the panel tells on request

glenmore-choice-payments-of = { $goods } → { $points }…
glenmore-choice-payments-with = { $goods } and more → { $points }…
glenmore-sheet-track = What the track’s tiles cost and do
glenmore-sheet-stacks = Tiles still to come
glenmore-sheet-stack = **Stack { $number }: { $tiles }**
glenmore-sheet-stacks-note = -# Each stack is drawn in an order that nobody knows.
glenmore-sheet-stacks-empty = Every tile has been drawn.
