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
glenmore-picture-scoring =
    then the { $number ->
        [1] first
        [2] second
       *[other] last
    } scoring

## The table

glenmore-picture-stack = Stack { $number }
glenmore-picture-start = Start
glenmore-picture-next-scoring =
    Scoring { $number } of 3 in { $draws } { $draws ->
        [one] draw
       *[other] draws
    }
glenmore-picture-no-more-scoring = All 3 scorings are done
glenmore-picture-warehouse = Warehouse
glenmore-picture-spaces = Spaces
glenmore-picture-buy = Buy
glenmore-picture-sell = Sell
glenmore-picture-owned = Owned
glenmore-picture-holding =
    .whisky = Whisky
    .chieftain = Chieftains
    .tam = Tams
    .card = Cards
    .tile = Tiles
glenmore-picture-score =
    .so-far = Points so far
    .final = Final points
    .next = A scoring now
    .end = If it ended now
    .note = In brackets: the count behind the points.
glenmore-picture-source =
    .projected = Projected total
    .trades = Trades
    .taverns = Taverns
    .whisky = Whisky
    .chieftains = Chieftains, tams
    .cards = Cards
    .bonuses = Card bonuses
    .coins = Coins
    .size = Extra tiles

## The proof sheet

glenmore-picture-pack = { $title } · { $count } tiles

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
    .home = The starting village (home)
    .road = Road, from west to east
    .river = River, from north to south
    .cube = A resource lying on the tile, which holds 3 at most
    .gives = What activating the tile gives
    .trade = Pay the left to get the right
    .up-to = The best trade; smaller ones give fewer points
    .members = Clan members, in their owner’s colour, and how many
    .used = Already activated this turn
    .letter = A tile on the track, from A at the rear
    .drawn = A tile that was just drawn
    .cost = Above a tile: its cost
    .foot = Below a tile: what placing it gives, once
    .card-foot = The tile’s card and any tams, then the card’s effect
    .figure = A player’s figure. The rearmost one plays
    .die = The die, which discards tiles
    .price = The warehouse’s price for one; a dash if there is no deal
    .stack = Tiles left to draw. Stacks 1 to 3 each end in a scoring
    .changed = Changed since the mover’s last turn (counts are underlined)
    .leader = The leader, and their points
    .choice = A choice, as named on the controls
    .cell = A cell: 1 north and 2 east of the starting village
