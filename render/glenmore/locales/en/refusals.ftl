## What was typed

glenmore-no-unreadable = “{ $text }” is not a step of Glen More. `/rules topic:notation` lists them.
glenmore-no-unknown = “{ $text }” matches nothing here.
glenmore-no-ambiguous = “{ $text }” could mean { $options }. Say which.
glenmore-no-nothing-to-sell = You have no resource that the warehouse would buy now.
glenmore-no-nothing-to-activate = No tile is left to activate. Move your clan members, or confirm.
glenmore-no-not-owned = You have no { $resource }.
glenmore-no-too-far = No clan member can reach { $target } with { $points }. Each step to a neighbouring tile takes one.
glenmore-no-other = That cannot be played now.

## The wrong moment

glenmore-no-game-over = The game is over.
glenmore-no-take-first = Take a tile from the track first.
glenmore-no-choose-first = First choose { $count } for { $tile }.
glenmore-no-pay-first = First pay { $owed } for { $tile }.
glenmore-no-place-first = Place { $tile } first.
glenmore-no-already-taken = You have already taken { $tile } this turn. Go back to take another.
glenmore-no-already-placed = { $tile } is already at { $cell }. Go back to place it elsewhere.
glenmore-no-already-moving = No tile can be activated once a movement point is spent. Go back to activate first.
glenmore-no-tile-discarded = You discarded { $tile }, so you can only sell and confirm.
glenmore-no-nothing-to-pay = There is nothing to pay now. To choose how you pay, go back and play the turn by hand.
glenmore-no-nothing-to-choose = There is no resource to choose now.

## Taking a tile

glenmore-no-not-on-track = { $tile } is not on the track. Take one of the lettered tiles.
glenmore-no-must-take = You may discard only when you can take no tile, and you can take { $tiles }.
glenmore-no-no-cell = { $tile } { $shape ->
    [road] must extend your road, and no clan member stands near a free end of it
    [river] must extend your river, and no clan member stands near a free end of it
    [both] would have to extend both your road and your river
   *[other] needs a cell near a clan member where it blocks neither your road nor your river, and there is none
}.
glenmore-no-no-whisky = You lack the whisky that { $tile } costs. Distilleries make it.
glenmore-no-no-person = { $tile } costs a chieftain or a clan member, and you can spare neither: a member must stay near its cell.

## Paying

glenmore-no-too-expensive = For { $tile } you would have to buy { $missing } for { $price }, and you can raise only { $funds }.
glenmore-no-sold-out = The warehouse cannot sell you the { $resource } that you need: its row takes no more coins until someone sells.
glenmore-no-no-two-kinds = { $tile } costs 2 different resources, and you can neither supply nor buy them.
glenmore-no-missing-cubes = You lack { $missing } for { $tile }. Under the sheet’s rules you cannot buy for an activation.
glenmore-no-no-buying = Under the sheet’s rules you buy only to pay for a tile. Pay with your own resources.
glenmore-no-no-coins = Buying 1 { $resource } costs { $price }, and you have { $coins }. Sell something first.
glenmore-no-not-owed = You owe no { $item }. Still to pay: { $owed }.
glenmore-no-no-chieftain = You have no chieftain. Pay with a clan member.
glenmore-no-member-needed = Without the clan member at { $cell }, { $tile } would have no cell. Pay with someone else.
glenmore-no-wrong-count = Name exactly { $count }.
glenmore-no-not-different = The two resources must be different.

## What a cell holds, and selling

glenmore-no-no-tile = You have no tile at { $cell }.
glenmore-no-no-cube = There is no { $resource } on your tile at { $cell }.
glenmore-no-no-member = No clan member stands at { $cell }.
glenmore-no-no-demand = The warehouse has no coin left for { $resource }. It pays again once someone buys some.
glenmore-no-cube-needed = You need your { $resource } for this payment, and could not buy it back.

## Placing

glenmore-no-occupied = { $tile } is already at { $cell }. Pick an empty cell.
glenmore-no-not-touching = { $cell } shares no side with your tiles. A corner is not enough.
glenmore-no-no-member-near = No clan member stands next to { $cell }, by a side or a corner.
glenmore-no-river-blocked = At { $cell } this tile would block the river at { $other }. Only a river tile fits there.
glenmore-no-river-broken = At { $cell } this tile’s river would run into { $other }, which has none.
glenmore-no-second-river = At { $cell } this tile would start a second river. Extend yours, north or south.
glenmore-no-road-blocked = At { $cell } this tile would block the road at { $other }. Only a road tile fits there.
glenmore-no-road-broken = At { $cell } this tile’s road would run into { $other }, which has none.
glenmore-no-second-road = At { $cell } this tile would start a second road. Extend yours, east or west.

## Activating

glenmore-no-no-activation = { $tile }, at { $cell }, has no activation.
glenmore-no-already-activated = { $tile }, at { $cell }, has already been activated this turn.
glenmore-no-not-eligible = { $tile }, at { $cell }, is not next to your new tile{ $extra_used ->
    [1] , and your extra activation is used.
   *[other] , so it cannot be activated this turn.
}
glenmore-no-name-resource = Name the one resource that { $tile }, at { $cell }, should produce.
glenmore-no-takes-nothing = { $tile }, at { $cell }, takes no resource. Name only its cell.
glenmore-no-wrong-offer = { $tile }, at { $cell }, { $does }. Name one of these payments.

## Moving

glenmore-no-no-points = You have no movement point. Activating a village or a castle gives some.
glenmore-no-not-neighbour = { $target } is not next to { $origin }. A step goes to a neighbouring tile, by a side or a corner.
glenmore-no-last-member = Your last clan member must stay until your final turn, or you could place no more tiles.
