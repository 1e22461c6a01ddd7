## A typed sale

glenmore-typed-sale = Sell { $goods }

## Fewer than were asked for

glenmore-no-not-a-quantity = “{ $text }” asks for less than 1. Give a number from 1 up, or none.
glenmore-no-few-cubes = You have only { $goods }.
glenmore-no-few-cubes-there = Your tile at { $cell } holds only { $goods }.
glenmore-no-little-demand = The warehouse has coins for only { $goods } now.
glenmore-no-few-points = You have only { $points }, and each promotion takes one.
glenmore-no-few-members = You have only { $goods } at { $cell }.
glenmore-no-all-collected = No free gain is left to collect.
glenmore-no-already-there = That clan member already stands at { $cell }. Name another tile.

## Words that find a topic of the rulebook

glenmore-keywords-overview = overview rules goal summary
glenmore-keywords-warehouse = buy sell market price prices coins
glenmore-keywords-movement = movement moving walk promotion chieftains
glenmore-keywords-scoring = scoring score majority majorities points vp
glenmore-keywords-end = win winning victory tie final
glenmore-keywords-notation = notation typing

## What people type for a command, beside its name

glenmore-synonyms-take = pick, get
glenmore-synonyms-place = put, lay, build
glenmore-synonyms-activate = use
glenmore-synonyms-move = walk
glenmore-synonyms-promote = appoint
glenmore-synonyms-sell = cash
glenmore-synonyms-choose = select
