## A turn, told as one sentence of clauses

glenmore-story = { $name } { $first }.
glenmore-story-then = { $name } { $first }, then { $rest }.
glenmore-story-takes = takes { $tile }
glenmore-story-takes-for = takes { $tile } for { $goods }
glenmore-story-bought = { $goods } (bought for { $coins })
glenmore-story-partly-bought = { $goods } ({ $bought } bought for { $coins })
glenmore-story-discards = discards { $tile } (no tile could be taken)
glenmore-story-places = places it at { $cell }
glenmore-story-card = its card
glenmore-story-collects = collects { $goods }
glenmore-story-sells = sells { $goods } for { $coins }
glenmore-story-trades = trades { $goods } for { $gain }
glenmore-story-distils = distils { $goods } into { $gain }
glenmore-story-pays = pays { $goods }
glenmore-story-moves = moves { $n ->
    [one] a clan member
   *[other] clan members
} { $walks }
glenmore-story-walk = from { $origin } to { $target }
glenmore-story-promotes = promotes { $n ->
    [one] a clan member to chieftain
   *[other] { $n } clan members to chieftains
}
glenmore-story-ends = ends the turn
glenmore-story-die = 🎲 The die rolls { $rolls }{ $n ->
    [one] {" "}and removes
   *[other] , removing
} { $tiles }.
glenmore-story-dropped = Left behind and discarded: { $tiles }.
glenmore-story-scoring = 📯 **Scoring { $number } of 3**
glenmore-story-final = 🏁 **Final scoring**
glenmore-story-gain = { $name } { $vp } VP

## Where points come from

glenmore-source-trades = trades
glenmore-source-taverns = taverns
glenmore-source-whisky = whisky
glenmore-source-chieftains = chieftains
glenmore-source-cards = cards
glenmore-source-bonuses = card bonuses
glenmore-source-coins = coins
glenmore-source-size = extra tiles

## The score sheet

glenmore-sheet-player = { $name }: **{ $vp } VP**
glenmore-sheet-scoring = Scoring { $number }
glenmore-sheet-standing = { $source } { $count }, lead { $lead } → +{ $vp }
glenmore-sheet-no-lead = no lead
glenmore-sheet-next = Scoring { $number }, if held now
glenmore-sheet-end = Final scoring, if held now
glenmore-sheet-projected = *Projected total*: **{ $vp } VP**
glenmore-sheet-bonus = { $count } × { $each } VP
glenmore-sheet-size = { $tiles }, { $excess } more than the smallest display
glenmore-sheet-key = -# A lead of 1, 2, 3, 4, 5 or more over the lowest player gives 1, 2, 3, 5, 8 VP. Tams count with chieftains.
glenmore-sheet-tie = Resources break the tie: { $stocks }.

## The position as text

glenmore-status = Round { $round } of 3, { $tiles } before { $round ->
    [3] the end
   *[other] the scoring
}
glenmore-status-over = Game over
glenmore-board-to-play = { $name } is to play.
glenmore-board-rules = { $rules ->
    [sheet] Rules of the quick-rules sheet.
   *[other] Published rules.
}
glenmore-board-stacks = Tiles left in stacks 1, 2 and 3: { $counts }.
glenmore-board-holding = Tile in hand: { $tile }.
glenmore-board-owed = Still to pay: { $goods }.
glenmore-board-track = **Track**, from the rear to the front
glenmore-board-figure = Figure of { $name }
glenmore-board-die = The die
glenmore-board-warehouse = **Warehouse**
glenmore-board-buy = buy for { $coins }
glenmore-board-no-buy = cannot be bought
glenmore-board-sell = sell for { $coins }
glenmore-board-no-sell = cannot be sold
glenmore-board-holds = holds { $goods }
glenmore-board-open = Free cells for { $shape ->
    [road] a road tile
    [river] a river tile
   *[other] a plain tile
}
glenmore-board-cells = Cells count from the starting village, `home`: `n1e2` is 1 north and 2 east of it; `s` is south and `w` is west.
