## The panel's questions

wendake-ask-stock = -# Your goods: { $goods }
wendake-ask-hand = -# Your mask cards: { $cards }
wendake-ask-no-hand = -# You have no mask card yet.
wendake-ask-gains = -# Your abilities add { $gains } as you play.
wendake-ask-tribe = **Choose your tribe.** Each has its starting goods, and an ability once a year.
wendake-ask-restore =
    {"*"}*Take an advanced tile** in place of one that left your grid: { $tiles }.
    Or confirm to keep those three. They make your new top row, shuffled.
wendake-ask-set-aside = You take **{ $tile }**. **Which tile do you set aside?** { $rules ->
        [sheet] It leaves the game.
       *[published] You may take it back in a later year.
    }
wendake-ask-marker = **Place marker { $round } of 4.** { $markers ->
        [0] The year’s three tiles must make a line.
        [1] Your next tile sets your line.
       *[other] One tile finishes your line.
    }
wendake-ask-order =
    Your line is complete. **Confirm** to put your last marker on the turn order track.
    -# { $gives }
wendake-ask-fire =
    {"*"}*Which tile does the Sacred Fire play?**
    -# An action played this way does not turn to Ritual.
wendake-ask-action = Next on the tile: **{ $action }**.
wendake-ask-turtles = This War earns turtles, whose rewards are hidden. **Confirm** to take them.
wendake-ask-move =
    {"*"}*Move your Guards: { $count ->
        [one] 1 step
       *[other] { $count } steps
    } left.**
    -# A Scout claims an area. A Guard protects, and counts for War.
wendake-ask-move-from = **Where does the Guard in { $territory } go?** { $count ->
        [one] 1 step
       *[other] { $count } steps
    } left.
wendake-ask-no-guard = You have no Guard who can move. A Ritual brings Warriors home.
wendake-ask-draw = **Take a mask card**, then show a combination. A draw cannot be taken back.
wendake-ask-skull = -# A skull does no harm in your hand: it counts only on the card turned after a barter.
wendake-ask-show = **Show a combination.** You keep the cards.
wendake-ask-no-show = Your cards make no combination that is free.
wendake-ask-trade =
    {"*"}*Barter, buy a tile, then spend.**
    -# In this order, each part optional: { $count ->
        [one] 1 exchange
       *[other] { $count } exchanges
    }, one progress tile, different resources for Economy.
wendake-ask-barter =
    { $count ->
        [0] **Confirm**
        [one] Barter once more, or **confirm**
       *[other] Barter up to { $count } more times, or **confirm**
    } to turn the smallpox card.
    -# Buying and Economy come next.
wendake-ask-buy =
    {"*"}*Buy a progress tile, or spend.**
    -# One tile if you can and wish to, then different resources for Economy.
wendake-ask-pay = **Spend different resources**, for 1 Economy point each.
wendake-ask-exchange = **Exchange resources**, one for one and without smallpox: { $count } left.
wendake-ask-smallpox = -# After a barter one card is turned: a skull 💀 sends a native to the longhouse.
wendake-ask-warded = -# After a barter one card is turned, but { $ward } would ward off a skull.
wendake-ask-lose = 💀 **Smallpox: who leaves the village** for the longhouse?
wendake-ask-ritual =
    {"*"}*Ritual: bring natives home**, then score each set of Woman, Hunter and Warrior in the village.
    -# Village: { $village }. Longhouse: { $longhouse }.
wendake-ask-recruit =
    {"*"}*Bring natives home.**
    -# Village: { $village }. Longhouse: { $longhouse }.
wendake-ask-end = **Confirm** to end your turn.
wendake-ask-swap = **Swap two tiles** that have no marker: choose the first. The token works once a game, and is worth { $vp } if you keep it.
wendake-ask-swap-with = **Which tile changes places** with cell { $cell }?
wendake-ask-by-hand = ✋ **Step by step.** From here on, only a forced step is played for you, and Confirm ends the turn as it stands.

## What Confirm would do, and waste

wendake-confirm-recruit = ✅ Confirm brings home { $what }{ $gains }.
wendake-confirm-ritual = ✅ Confirm holds the Ritual{ $gains }.
wendake-confirm-show = ✅ Confirm shows “{ $what }”{ $gains }.
wendake-confirm-pay = ✅ Confirm spends { $what }{ $gains }.
wendake-confirm-scouts = { $count ->
        [one] your Scout makes way for a Woman or a Hunter
       *[other] { $count } Scouts make way for Women or Hunters
    }
wendake-confirm-also = ✅ With Confirm: { $what }.
wendake-warn-unused = Confirming now leaves { $actions } unused.
wendake-warn-move = Confirming now leaves { $count ->
        [one] 1 step
       *[other] { $count } steps
    } unspent.
wendake-warn-exchange = Confirming now leaves { $count ->
        [one] 1 exchange
       *[other] { $count } exchanges
    } unused.
wendake-warn-buy = You can still afford a progress tile.
wendake-warn-unfinished = Confirming now cuts { $task } short.
wendake-warn-track-full = The track is full: { $count ->
        [one] 1 point is
       *[other] { $count } points are
    } lost.
wendake-warn-abilities = This is your last turn of the year, and { $abilities } { $count ->
        [one] is
       *[other] are
    } still unused.
wendake-warn-last-turn = This is your last turn of the game.
wendake-warn-game-ends = This turn ends the game.

## Menus and choices

wendake-menu-tribe = Choose a tribe
wendake-menu-take = Take an advanced tile
wendake-menu-set-aside = Set a tile aside
wendake-menu-marker = Place your marker
wendake-menu-fire = Choose the fire’s tile
wendake-menu-action = Play a step
wendake-menu-deed = Send a Scout, or attack
wendake-menu-guard = Post a Guard
wendake-menu-from = Choose which Guard goes
wendake-menu-draw = Take a card
wendake-menu-show = Show a combination
wendake-menu-barter = Barter
wendake-menu-buy = Buy a progress tile
wendake-menu-pay = Spend for Economy
wendake-menu-natives = Choose the natives
wendake-menu-swap = Swap tiles
wendake-menu-free = Abilities and Scouts (free)
wendake-menu-more = Abilities, and more
wendake-label-order = Turn order
wendake-label-take = { $new }, in place of { $old }
wendake-label-set-aside = { $number } · { $tile }
wendake-label-keep = Keep my three tiles
wendake-label-nobody = Nobody
wendake-label-replace = { $area }: replace with { $native }
wendake-label-replace-all = Replace { $count } Scouts
wendake-label-collect = Collect every free gain
wendake-label-draw-deck = Draw from the deck
wendake-label-draw-discard = Take { $card }
wendake-label-smallpox = Turn the card
wendake-label-barter-afford = To afford a level { $level } tile
wendake-label-barter-keep = For a level { $level } tile and more Economy
wendake-label-barter-kinds = To hold { $count } different resources
wendake-label-every-show = With other cards…
wendake-label-every-buy = With other vegetables…
wendake-label-from = A Guard from { $territory }…
wendake-label-skip = Decline { $action }
wendake-label-done = { $stage ->
        [move] Stop moving
        [mask] Draw nothing
        [show] Show nothing
        [exchange] Stop exchanging
        [recruit] Bring nobody
       *[trade] Stop trading
    }
wendake-label-end = End the turn as it stands
wendake-label-swap = Swap tiles
wendake-label-by-hand = Step by step
wendake-label-guided = Guide me again
wendake-what-cell = Cell { $cell }
wendake-what-barter = Barter
wendake-what-level = Level { $level } tiles
wendake-each-year = each year: { $ability }
wendake-gives-nothing = Gives nothing now
wendake-gives-order = Next year you play { $place ->
        [1] first
        [2] second
        [3] third
       *[4] fourth
    }
wendake-gives-order-last = No effect in the last year, but one marker must go there
wendake-gives-village = Village: { $natives }
wendake-gives-discard = From the discard pile; then you can score { $points }
wendake-gives-stock = Leaves you { $goods }
wendake-gives-swap = Spends the swap token, worth { $vp }
wendake-gives-back = Set aside in an earlier year
wendake-gives-bonus = { $action } +{ $points }
wendake-prospect-move = { $count ->
        [one] 1 step
       *[other] { $count } steps
    } for your Guards
wendake-prospect-card = a mask card, then a combination
wendake-prospect-mask = { $points } or more
wendake-prospect-trade = { $points }{ $level ->
        [0] {""}
       *[other] , or level { $level } progress
    }
wendake-prospect-no-trade = no resource to trade
wendake-prospect-fire = plays any tile outside your line
wendake-walk-in-place = On the spot
wendake-walk-cost = { $route } · { $count } of { $left ->
        [one] 1 step
       *[other] { $left } steps
    }
wendake-walk-guard = { $territory }: Guard, from { $origin }
wendake-walk-scout = { $area } Scout ({ $good })
wendake-walk-fight = { $place }: fight { $victim }’s { $piece ->
        [scout] Scout
       *[guard] Guard
    }
wendake-walk-drive = { $place }: drive off { $victim }’s { $piece ->
        [woman] Woman
       *[hunter] Hunter
    }
wendake-walk-fight-gives = both go to their longhouses
wendake-walk-drive-gives = your Guard takes the area as a Scout
wendake-walk-majority = { $change ->
        [1] one more territory for War
       *[other] one territory fewer for War
    }
wendake-word-deck = deck
wendake-word-discard = discard

## The first of two short choices

wendake-ask-move-to = **What does your Guard do in { $territory }?**
wendake-ask-among-barter = **What do you take for 1 { $good }?**
wendake-ask-among-level = **Which progress tile do you buy?**
wendake-ask-among-buy = **Which vegetables do you pay with?**
wendake-ask-among-pay = **Which resources do you spend?**
wendake-ask-among-show = **Which cards do you show?**
wendake-group-barter = Give { $good }…
wendake-group-pay = Choose { $count ->
        [one] 1 resource
       *[other] { $count } resources
    }…
wendake-group-territory = In { $territory }…
wendake-group-ways = { $count } ways
wendake-cost-native = −1 in the village
