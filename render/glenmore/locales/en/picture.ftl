glenmore-picture-part =
    .track = Track
    .market = Warehouse
    .display = { $colour }’s display
    .score = Score

## The headline. A player's name comes before `took` and `discarded`.

glenmore-picture-turn = Turn { $number }
glenmore-picture-took = took { $tile }
glenmore-picture-discarded = discarded { $tile }
glenmore-picture-gained = +{ $vp } VP
glenmore-picture-scoring = scoring { $number }

## The table

glenmore-picture-free = Free
glenmore-picture-stack = Stack { $number }
glenmore-picture-start = Start
glenmore-picture-next-scoring =
    Scoring { $number } of 3 in { $draws } { $draws ->
        [one] draw
       *[other] draws
    }
glenmore-picture-no-more-scoring = All 3 scorings are done
glenmore-picture-warehouse = Warehouse
glenmore-picture-buy = Buy
glenmore-picture-sell = Sell
glenmore-picture-owned = Owned
glenmore-picture-resource =
    .wood = Wood
    .stone = Stone
    .grain = Grain
    .cattle = Cattle
    .sheep = Sheep
glenmore-picture-score =
    .so-far = Points so far
    .final = Final points
    .next = A scoring now
    .end = If it ended now
glenmore-picture-source =
    .trades = Trades
    .taverns = Taverns
    .whisky = Whisky
    .chieftains = Chieftains, tams
    .cards = Cards
    .bonuses = Card bonuses
    .coins = Coins
    .size = Extra tiles

## A tile, explained

glenmore-picture-pack = { $title } · { $count } tiles
glenmore-picture-road = road
glenmore-picture-river = river
glenmore-picture-cost = Cost
    .person = A clan member or a chieftain.
    .two_different = Two different resources.
glenmore-picture-reward = Once, when placed
glenmore-picture-activation = When activated
    .produce = One resource on this tile, which holds up to 3.
    .any = One resource of your choice on this tile, which holds up to 3.
    .distil = Turn one grain into a barrel of whisky.
    .trade = Make one trade for victory points.
    .trade_different = Trade resources, all different, for victory points.
    .trade_any = Trade any resources for victory points.
    .vp = Victory points, for nothing.
    .move = Movement, to walk or promote clan members.
glenmore-picture-card = Card
    .tams =
        { $count ->
            [0] It counts as a card at each scoring.
            [one] Its tam counts as a chieftain.
           *[other] Its { $count } tams count as chieftains.
        }
    .two_resources = When placed: any two resources.
    .fill_empty = When placed: each empty producing tile gets a resource.
    .activate_all = When placed: activate your whole display.
    .clan =
        When placed: { $count } more clan { $count ->
            [one] member
           *[other] members
        }.
    .whisky =
        When placed: { $count } { $count ->
            [one] barrel
           *[other] barrels
        } of whisky.
    .coins =
        When placed: { $count } { $count ->
            [one] coin
           *[other] coins
        }.
    .extra_activation = Each turn: activate one more tile, anywhere.
    .double_chieftains = At scorings: your chieftains count double.
glenmore-picture-card-end = At the end: { $vp } VP per { $what }.
glenmore-picture-counted =
    .grey = grey tile
    .yellow = yellow tile
    .green = green tile
    .brown = brown tile
    .blue = blue tile
    .village = village
    .castle = castle
    .quarry = quarry
    .forest = forest
    .meadow = meadow
    .pasture = pasture
    .field = field
    .distillery = distillery
    .abbey = abbey
    .butcher = butcher
    .fair = fair
    .grocer = grocer
    .bridge = bridge
    .tavern = tavern
    .loch = loch

## The legend

glenmore-picture-legend-title =
    .goods = Goods and people
    .kinds = Kinds of tile, and the colours of their borders
    .tiles = On a tile
    .table = The track and the marks
    .cards = Cards of the special locations
glenmore-picture-legend =
    .coin = Coin
    .whisky = Whisky
    .member = Clan member
    .chieftain = Chieftain
    .tam = Tam, worth a chieftain
    .card = Card
    .move = Movement point
    .tile = Tiles in the display
    .any = Any resource
    .different = Different resources
    .points = Victory points (VP)
    .road = Road, from west to east
    .river = River, from north to south
    .cube = A resource lying on the tile (3 at most)
    .gives = What activating the tile gives
    .trade = Pay the left to get the right
    .up-to = The best trade; smaller ones give fewer points
    .members = Several clan members
    .used = Already activated this turn
    .letter = A tile on the track, from A at the rear
    .drawn = A tile that was just drawn
    .cost = Above a tile: its cost
    .foot = Below a tile: what placing it gives, once
    .figure = A player’s figure. The rearmost one plays
    .die = The die, which discards tiles
    .price = The warehouse’s price for one; a dash if there is no deal
    .stack = Tiles left to draw. Stacks 1 to 3 each end in a scoring
    .changed = The last move: its tile, walks and new resources
    .leader = The leader, and their points
    .choice = A choice, as named on the controls
    .cell = A cell: 1 north and 2 east of the starting village (home)
