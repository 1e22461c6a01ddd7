## A turn: "told" joins the clauses that follow it

wendake-told = { $name } { $deeds }.
wendake-told-then = { $others }, then { $last }
wendake-told-end = ends the turn
wendake-told-bonus = with { $abilities }
wendake-told-track-full = the track is full
wendake-told-tribe = chooses the tribe **{ $tribe }**
wendake-told-mark = plays **{ $tile }** (cell { $cell })
wendake-told-fire = lights it on **{ $tile }** (cell { $cell })
wendake-told-order = takes **place { $place }** in next year’s turn order
wendake-told-order-last = puts a marker on the turn order track
wendake-told-swap = swaps the tiles in cells { $one } and { $other }
wendake-told-ability = uses { $ability }
wendake-told-gain = collects { $goods } from { $abilities }
wendake-told-canoe = launches a canoe ({ $count } afloat)
wendake-told-canoe-nothing = has no canoe left to launch
wendake-told-harvest = harvests { $goods }
wendake-told-harvest-nothing = harvests nothing
wendake-told-hunt = brings in { $goods }
wendake-told-hunt-nothing = brings in no beaver
wendake-told-fish = catches { $goods }
wendake-told-fish-nothing = catches no fish
wendake-told-tan = tans { $goods }
wendake-told-tan-nothing = has no beaver to tan
wendake-told-guard = moves { $count ->
        [one] a Guard
       *[other] { $count } Guards
    } ({ $paths })
wendake-told-scout = sends { $count ->
        [one] a Scout
       *[other] Scouts
    } to { $areas }
wendake-told-fight = fights { $victim }’s { $piece ->
        [scout] Scout
       *[guard] Guard
    } in { $place }
wendake-told-drive = drives { $victim }’s { $piece ->
        [woman] Woman
       *[hunter] Hunter
    } off { $area }
wendake-told-replace = replaces the { $count ->
        [one] Scout
       *[other] Scouts
    } on { $areas } with { $natives }
wendake-told-replace-them = replaces { $count ->
        [one] him
       *[other] them
    } with { $natives }
wendake-told-war = { $count ->
        [0] holds no territory
        [one] holds 1 territory
       *[other] holds { $count } territories
    }
wendake-told-turtle = takes { $count ->
        [one] a turtle
       *[other] { $count } turtles
    } 🐢 ({ $stacks })
wendake-told-draw-unseen = draws a mask card
wendake-told-draw-deck = draws **{ $card }**
wendake-told-draw-discard = takes { $card } from the discard pile
wendake-told-turn-up = turns up { $card }
wendake-told-show = shows “{ $combination }” with { $cards }
wendake-told-barter = barters { $give } for { $get }
wendake-told-smallpox-safe = escapes smallpox
wendake-told-smallpox-warded = wards off smallpox 💀 with { $ward }
wendake-told-smallpox-empty = turns up a skull 💀 over an empty village
wendake-told-smallpox-struck = turns up a skull 💀 (smallpox)
wendake-told-lose = sends { $natives } to the longhouse
wendake-told-buy = buys **{ $tile }** for { $goods }
wendake-told-pay = spends { $goods }
wendake-told-ritual = counts { $count ->
        [0] no set
        [one] 1 set
       *[other] { $count } sets
    } in the village
wendake-told-recruit = brings home { $natives }
wendake-told-skip = declines { $actions }
wendake-told-unused = leaves it unused
wendake-told-keep = keeps the same three tiles
wendake-told-take = takes **{ $new }** in place of { $old }
wendake-told-take-back = takes back **{ $new }** in place of { $old }
wendake-told-turtles = reveals { $count ->
        [one] a turtle
       *[other] { $count } turtles
    } 🐢 worth { $vp }
wendake-told-year-end = 🍂 **Year { $year } ends.** Marked tiles turn over and the grids slide down. New turn order: { $order }.
wendake-told-display = The level { $level } advanced tiles are laid out.
wendake-told-year = 🌄 **Year { $year } begins.**
wendake-told-last-year = 🌄 **Year { $year } begins: it is the last.**
wendake-told-game-over = 🏁 **Final score:** { $scores }.

## Secrets

wendake-hand-spectator = Only players have mask cards and turtles.
wendake-hand-cards = 🎴 **Mask cards in hand:** { $cards }
wendake-hand-known = Of those, the table has seen: { $cards }
wendake-hand-shown = Face up, and yours to show again: { $cards }
wendake-hand-turtles = 🐢 { $count ->
        [0] You have no turtle yet.
       *[other] **Turtles**, which score at the end:
    }

## The score sheet

wendake-score-running = The scores if the game ended now, turtles aside. Each pair of tracks scores its lower value.
wendake-score-player = { $name } · **{ $vp }**
wendake-score-pair = - **{ $vp }** for the lower of { $one } and { $other }
wendake-score-source = { $count } { $source ->
        [progress] from progress
        [bonus] bonus
        [turtle] from turtles
       *[other] from actions
    }
wendake-score-turtles = - **{ $vp }** for { $count ->
        [one] 1 turtle
       *[other] { $count } turtles
    }
wendake-score-turtles-hidden = - **?** for { $count ->
        [one] 1 turtle
       *[other] { $count } turtles
    }, secret until the end
wendake-score-swap = - **{ $vp }** for the unused swap token
wendake-score-projected = - *Projected total*: **{ $vp }**{ $parts }
wendake-score-projected-gaps = +{ $vp } for gaps that there is still time to close
wendake-score-projected-turtles = +{ $vp } for turtles, on average
wendake-score-next = -# A War now: +{ $war }{ $turtles ->
        [0] {""}
        [one] {" "}and a turtle
       *[other] {" "}and { $turtles } turtles
    }. A Ritual now: +{ $sets }, before recruits and bonuses.
wendake-score-tie-tracks = The sum of the four tracks breaks the tie: { $first } against { $second }.
wendake-score-tie-resources = Resources in stock break the tie: { $first } against { $second }.

## The board as text

wendake-board-mover = To play: { $name }. Turn order: { $order }.
wendake-board-round = Turn { $round } of 4. Next year’s order so far: { $order }.
wendake-board-task = Under way: { $task }.
wendake-board-left = Left to use: { $count }.
wendake-board-pending = Still to play on the tile: { $actions }.
wendake-board-pairs = Pairs of tracks, of which the lower scores: { $pairs }.
wendake-board-tribe = - Tribe on offer: { $tribe }. Starts with { $goods }. Each year: { $ability }.
wendake-board-player =
    Score: { $score }. Tracks: { $tracks }.
    Goods: { $goods }.
    Village { $home } (field: { $field }): { $village }.
    Longhouse: { $longhouse }.
    Canoes: { $canoes } on lakes, { $reserve } in reserve. Swap token { $swap ->
        [yes] unused
       *[no] used
    }.
wendake-board-row = Grid row { $row }. { $cells }.
wendake-board-cell-empty = Cell { $cell }: empty
wendake-board-cell-front = back of { $tile }
wendake-board-cell-marker = marked
wendake-board-cell-fire = fire marker
wendake-board-cell-open = open
wendake-board-departed = Tiles that left the grid: { $tiles }.
wendake-board-set-aside = Tiles set aside: { $tiles }.
wendake-board-ability = - { $name }, { $used ->
        [yes] used
       *[no] ready
    }: { $ability }.
wendake-board-masks = Mask cards in hand: { $count } (known: { $seen }). Face up: { $shown }.
wendake-board-turtles = Turtles: { $turtles }.
wendake-board-map = ### Map: { $name }
wendake-board-territory = - { $id }, { $name }, next to { $neighbours }: { $contents }.
wendake-board-village = village of { $name }
wendake-board-free = free
wendake-board-piece = { $piece ->
        [woman] Woman
        [hunter] Hunter
       *[scout] Scout
    } of { $name }
wendake-board-guards = { $count ->
        [one] 1 Guard
       *[other] { $count } Guards
    } of { $name }
wendake-board-level =
    ### Progress tiles, level { $level }
    Price: { $price }. Each gives { $points }, and:
wendake-board-display = ### Advanced tiles, level { $level } ({ $count } in the pile)
wendake-board-ceremony =
    ### Mask Ceremony
    Deck: { $deck }. Discard pile: { $discard }, with { $top } on top.
wendake-board-combination = - { $name }: { $points }, { $free ->
        [0] full
        [one] 1 space free
       *[other] { $free } spaces free
    }
wendake-board-stacks =
    ### Turtles left
    { $stacks }
