## A step that waits for Confirm

wendake-held = { $verb ->
        [take] Take { $label }
        [tribe] Choose tribe { $label }
        [use] Use { $label }
       *[other] { $label }
    }

## What was typed

wendake-refused-nothing-offered = That command has nothing to offer now. `/play` shows what you can do, and why not the rest.
wendake-refused-barter-uneven = A barter is one for one. Name as many resources to get as to give: `barter 2 corn for 2 fish`.
wendake-refused-few-exchanges = You have only { $count ->
        [one] 1 exchange
       *[other] { $count } exchanges
    } left.

## Words that find a topic of the rulebook

wendake-keywords-overview = how to play rules goal summary
wendake-keywords-turn = marker grid row column diagonal
wendake-keywords-scoring = win winner winning victory scoring points vp tie tracks
wendake-keywords-pieces = resources woman women hunter hunters warrior warriors village longhouse
wendake-keywords-move = movement moving walk guard guards scout scouts
wendake-keywords-trade = barter buy pay economy
wendake-keywords-mask = masks cards draw show
wendake-keywords-combat = fight attack
wendake-keywords-notation = typing commands

## What people type for a command, beside its name

wendake-synonyms-mark = place, play, put
wendake-synonyms-move = send, walk
wendake-synonyms-draw = pick
wendake-synonyms-show = reveal
wendake-synonyms-barter = trade, exchange
wendake-synonyms-buy = purchase
wendake-synonyms-pay = spend
wendake-synonyms-skip = pass, decline
