## A step that waits for Confirm

wendake-held = { $verb ->
        [take] Take { $label }
        [tribe] Choose tribe { $label }
        [use] Use { $label }
       *[other] { $label }
    }

## What was typed

wendake-refused-nothing-offered = That command has nothing to offer now. `/play` shows what you can do, and why not the rest.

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
