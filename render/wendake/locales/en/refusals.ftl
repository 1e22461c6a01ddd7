## What was typed

wendake-refused = That cannot be played now.
wendake-refused-unreadable = “{ $text }” is not a step of Wendake. `/rules topic:notation` lists them.
wendake-refused-unknown-choice = Nothing here is called “{ $text }”.
wendake-refused-ambiguous-choice = “{ $text }” could mean several things: { $options }. Say which.
wendake-refused-too-far = { $territory } is too far from { $origin }: you have { $count ->
        [one] 1 step
       *[other] { $count } steps
    } left.

## The turn

wendake-refused-game-over = The game is over.
wendake-refused-wrong-phase = Not now: { $phase ->
        [tribes] choose a tribe first.
        [restore] this is the restore phase. Take an advanced tile, or keep your three.
       *[turns] this is an ordinary turn, played with an action marker.
    }
wendake-refused-tribe-not-offered = { $tribe } is not on offer. Choose among { $tribes }.
wendake-refused-tile-not-offered = The tile { $tile } is not on offer. Take one from the display.
wendake-refused-tile-not-departed = { $tile } did not leave your grid. Set aside one of the three tiles that did.
wendake-refused-marker-first = Place your action marker first, on a tile or on the turn order track.
wendake-refused-marker-placed = This turn’s marker is already placed. Until you confirm something, you can go back and move it.
wendake-refused-order-taken = You already took your place on the turn order track this year.
wendake-refused-grid-full = Your line is complete. The year’s last marker goes on the turn order track.
wendake-refused-cell-taken = A marker is already on cell { $cell }: that tile can be neither played nor swapped until next year.
wendake-refused-not-in-line = Your three markers must make a line. Still open: { $cells }.
wendake-refused-line-closed = The line through cell { $cell } is closed by your fire marker on cell { $fire }.
wendake-refused-fire-used = Your fire marker is already on the grid this year.
wendake-refused-fire-barred = Cell { $cell } is needed to finish your line, so the fire cannot go there.
wendake-refused-swap-used = Your swap token is spent: it works once a game.
wendake-refused-same-cell = Name two different cells.
wendake-refused-action-under-way = Finish { $stage } first, or stop there.
wendake-refused-nothing-to-skip = No action is left to decline. Confirm to end your turn.
wendake-refused-nothing-under-way = No action is under way.
wendake-refused-action-not-offered = { $action } is not among the actions left this turn.
wendake-refused-action-not-next = { $next } comes before { $action } on this tile. Play it or decline it first.

## The map

wendake-refused-unknown-territory = This map has no territory { $territory }.
wendake-refused-unknown-area = { $territory } has no area { $area }.
wendake-refused-lake = Guards cannot enter a lake ({ $lake }). Go round it.
wendake-refused-no-guard = You have no Guard in { $territory }. Scouts cannot move.
wendake-refused-not-adjacent = { $territory } is not next to { $origin }. A step goes to a neighbouring territory.
wendake-refused-foreign-village = { $territory } is another player’s village, which nobody else enters.
wendake-refused-deed-in-village = In the village a Guard only stands guard: scout and fight in the wild.
wendake-refused-area-taken = Area { $area } of { $territory } is occupied. A Scout needs an empty one.
wendake-refused-no-target = There is no such rival piece to attack in { $territory }.
wendake-refused-protected = A Guard of { $owner } protects that piece in { $territory }. Fight the Guard first.
wendake-refused-no-scout = You have no Scout on area { $area } of { $territory }.
wendake-refused-not-in-village = Your village has no { $native ->
        [woman] Woman
        [hunter] Hunter
       *[warrior] Warrior
    } left. A Ritual brings natives home.
wendake-refused-not-in-longhouse = Your longhouse has too few { $native ->
        [woman] Women
        [hunter] Hunters
       *[warrior] Warriors
    } for that: { $have }.
wendake-refused-too-many-natives = You can bring home at most { $most ->
        [one] 1 native
       *[other] { $most } natives
    }.

## Masks

wendake-refused-draw-first = Draw a mask card first, from the deck or the discard pile.
wendake-refused-already-drawn = You already drew this ceremony’s card. Show a combination, or stop.
wendake-refused-no-card = The { $source ->
        [deck] deck
       *[discard] discard pile
    } has no card to give.
wendake-refused-unknown-combination = The ceremony table has no combination “{ $combination }”.
wendake-refused-own-combination = Your marker is already on “{ $combination }”. Show another combination.
wendake-refused-combination-taken = “{ $combination }” has no free space until a marker leaves it.
wendake-refused-wrong-pattern = Those cards do not make “{ $combination }”.
wendake-refused-cards-too-few = Your cards cannot make that yet.
wendake-refused-cards-missing = You lack cards for that: { $kinds }.

## Trade and abilities

wendake-refused-smallpox-first = You bartered, so the smallpox card comes first. Confirm to turn it.
wendake-refused-lose-first = Smallpox has struck: first choose the native who goes to the longhouse.
wendake-refused-not-a-resource = A beaver is not a resource. Tan it into leather first.
wendake-refused-same-resource = The resources must differ, and { $good } is named twice.
wendake-refused-goods-missing = You are short of { $goods }.
wendake-refused-no-exchange-left = No exchange is left: each canoe on a lake allows one.
wendake-refused-trade-part-over = It is too late { $part ->
        [barter] to barter
        [smallpox] for the smallpox card
       *[progress] to buy a tile
    }. A Trade goes: barter, smallpox, one progress tile, Economy.
wendake-refused-no-barter = Without a barter there is no smallpox card to turn.
wendake-refused-no-skull = No skull was turned, so you lose nobody.
wendake-refused-not-for-sale = { $tile } is not for sale. Choose a progress tile that is still in the rows.
wendake-refused-wrong-vegetables = To buy { $tile }, name { $count ->
        [0] no vegetable
        [one] 1 vegetable
       *[other] { $count } vegetables
    } of your choice.
wendake-refused-too-many-resources = Economy takes at most { $most ->
        [one] 1 resource
       *[other] { $most } resources
    }.
wendake-refused-ability-not-owned = You do not have { $ability }.
wendake-refused-ability-automatic = { $ability } works by itself, the first time in the year that it can.
wendake-refused-ability-used = That ability was used this year. It is ready again next year.
wendake-refused-ability-no-effect = { $ability } would do nothing now, so it is kept for later.
