wendake-picture-part =
    .map = Map
    .player = { $colour }’s board
    .market = Progress tiles
    .advanced = Advanced tiles
    .ceremony = Mask Ceremony
    .turtles = Turtles
    .score = Score

## The headline. A player's name comes before each piece of news.

wendake-picture-news =
    .played = played { $actions }
    .marked = placed a marker, with no action
    .ended = finished their turn
    .order = claimed place { $place } in the turn order
    .took = took { $tile }
    .kept = kept their three tiles
    .tribe = chose { $tribe }
wendake-picture-phase =
    .tribes = Choosing the tribes
    .turns = Year { $year }, turn { $round } of 4
    .restore = Year { $year } is over: restore phase
    .over = Final score

## A player

wendake-picture-order =
    .now = Order
    .restore = New order
    .next = Next year
    .taken = Turn order track: place { $place }
    .open = Turn order track: not yet
wendake-picture-restore = Restore phase
wendake-picture-last-year = Final year
wendake-picture-canoes = { $afloat } on lakes, { $reserve } in reserve
wendake-picture-masks = { $hand } in hand, { $shown } shown
wendake-picture-swap =
    .unused = Swap token unused
    .used = Swap token spent
wendake-picture-tribe = Tribe: { $tribe }
wendake-picture-grid = Grid
wendake-picture-territories = { $count ->
        [one] 1 territory
       *[other] { $count } territories
    }
wendake-picture-to-refill = To be refilled
wendake-picture-departed = Departed tiles
wendake-picture-departed-note = they go back to the top row
wendake-picture-on-offer = On offer
wendake-picture-set-aside = Set aside
wendake-picture-hand = Masks in hand
wendake-picture-shown = Masks shown
wendake-picture-reusable = they can be used again
wendake-picture-rewards = Turtle rewards
wendake-picture-none = none
wendake-picture-score-note =
    .running = The figures on green add up. ≈ is the projected total, with gaps and turtles.
    .final = The figures on green add up. Tracks include turtles’ bonuses.

## Components

wendake-picture-level = Level { $level }
wendake-picture-free = Free
wendake-picture-sold-out = No tile left
wendake-picture-display = Advanced tiles, level { $level }
wendake-picture-pile = { $count } in the pile
wendake-picture-tiles =
    { $level ->
        [0] Starting tile
       *[other] Advanced tile, level { $level }
    }
wendake-picture-starting = Starting tiles
wendake-picture-centre = { $id } (centre)
wendake-picture-deck = Deck
wendake-picture-discard = Discard pile
wendake-picture-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
wendake-picture-pattern-note = Same letter, same kind of mask
wendake-picture-turtles-note = taken with the War action
wendake-picture-on-a-track = +{ $points } track
wendake-picture-counts = Each player’s counts now
wendake-picture-needs =
    { $counted ->
        [fields] Fields needed
        [hunting] Hunting grounds needed
       *[canoes] Canoes needed
    }: { $count }
wendake-picture-tribes = Tribes
wendake-picture-tribes-note = Starting goods, and an ability for once a year
wendake-picture-no-ability = No ability
wendake-picture-map = { $name }, for { $players } players
wendake-picture-figures = Years: { $years }. Tracks end at { $top }.

## The legend

wendake-picture-legend-title =
    .things = Goods and natives
    .actions = Actions
    .tracks = Tracks: the lower of each pair, on green, is what scores
    .map = The map: a piece has its owner’s colour and shape
    .grid = The grid
    .supply = Beside the map
    .abilities = Abilities, each once a year
    .marks = Other signs
wendake-picture-legend =
    .field = Empty field, with its number and vegetable
    .hunting = Empty hunting ground, with its number
    .worker = Area held by a Woman or a Hunter
    .scout = Scout, lying on an area
    .village = A village, edged in its owner’s colour
    .villagers = In a village: its Women or its Hunters, and how many
    .guards = Guards, standing, and how many
    .canoes = Canoes on a lake, and how many
    .open = Open to the next marker
    .closed = Closed to action markers this year
    .marked = Holds a marker
    .fire = Holds the fire marker
    .ritual = Turned over to Ritual. A close-up also shows its front
    .actions = Several actions, in order. Move shows its steps
    .level = Advanced tiles: level 1 is blue, and level 2 is green
    .price = A level of progress tiles: the price, and Economy points
    .offer = A tile’s label and the points it adds, around its ability
    .need = What a turtle needs: here, 3 fields or more
    .order = A place taken and a free one, as in next year’s order
    .gain = Gain these goods
    .exchange = Exchange this many resources
    .recruit = Bring natives from the longhouse to the village
    .draw_mask = Draw mask cards
    .bonus = More points when this action scores
    .ward = A skull costs no native
    .action = Perform the action shown, with no marker
    .used = Already used this year
    .points = Victory points. A score is the sum of the figures on green
    .card = Mask cards, which are not Mask points
    .skull = Skull: smallpox, if it is turned up after a barter
    .turtle = Turtles, whose rewards are secret until the end
    .progress = Progress tiles owned
    .swap = Swap token: it scores while it is unused
    .longhouse = Natives in the longhouse
    .leader = Leads on points
    .changed = Changed since the mover’s last turn (counts are underlined); a Guard’s step
    .choice = A choice, as named on the controls
