## The game, for the host

wendake-description = Lead a Great Lakes nation for seven years, and keep four tracks in balance.
wendake-components-note = Wendake is by Danilo Sabia (Placentia Games, Renegade). The house set of components is ours and unofficial. We had no rulebook: the `published` rules follow a French quick-rules sheet, with four changes: two recalled from the boxed game, two our own.
wendake-option-rules-help = `sheet` follows our reading of the quick-rules sheet: turtles count Women, Warriors and canoes, a tile set aside never comes back, and each mask combination has one space.{ $version ->
        [1] {""}
       *[other] {" "}A Ritual played by the Sacred Fire also turns back to its action.
    }
wendake-turn-example = mark harvest; confirm
wendake-emoji-key = { wendake-emoji-key-on-controls }, 🟫 leather
wendake-emoji-key-on-controls = 🌽 corn, 🫘 beans, 🎃 pumpkin, 🌱 any vegetable, 🐟 fish, 🦫 beaver, 🛶 canoe, 🐢 turtle, 💀 skull (smallpox)
wendake-option-tribes = Tribes
    .name = tribes
    .description = Wendake: the same start for all, or a tribe with its own ability for each
wendake-option-tribes-common = Common side
wendake-option-tribes-unique = Unique sides
wendake-status-tribes = Choice of tribes
wendake-status-turns = Year { $year } of { $years }
wendake-status-restore = Restore after year { $year } of { $years }
wendake-status-over = Game over

## Things

wendake-nothing = nothing
wendake-none = none
wendake-nobody = nobody
wendake-pair = { $name }: { $value }
wendake-vp = { $count } VP
wendake-some-woman = { $count ->
        [one] a Woman
       *[other] { $count } Women
    }
wendake-some-hunter = { $count ->
        [one] a Hunter
       *[other] { $count } Hunters
    }
wendake-some-warrior = { $count ->
        [one] a Warrior
       *[other] { $count } Warriors
    }
wendake-census = { $woman } { $woman ->
        [one] Woman
       *[other] Women
    }, { $hunter } { $hunter ->
        [one] Hunter
       *[other] Hunters
    }, { $warrior } { $warrior ->
        [one] Warrior
       *[other] Warriors
    }
wendake-card-skull = { $kind } with a skull
wendake-stage = { $stage ->
        [move] the Move
        [mask] the Mask Ceremony
        [show] the Mask Ceremony
        [exchange] the exchanges
        [recruit] the recruiting
       *[trade] the Trade
    }
wendake-ability-gain = gain { $goods }
    .picture = You gain: { $goods }
wendake-ability-exchange = { $count ->
        [one] 1 exchange
       *[other] { $count } exchanges
    } without smallpox
    .picture =
        { $count ->
            [one] Exchange a resource
           *[other] Exchange up to { $count } resources
        }, with no smallpox
wendake-ability-recruit = bring home { $count ->
        [one] 1 native
       *[other] { $count } natives
    }
    .picture =
        { $count ->
            [one] Bring a native
           *[other] Bring up to { $count } natives
        } from the longhouse to the village
wendake-ability-draw-mask = draw { $count ->
        [one] 1 mask card
       *[other] { $count } mask cards
    }
    .picture =
        { $count ->
            [one] Draw a mask card
           *[other] Draw { $count } mask cards
        }
wendake-ability-action = a free { $action }
    .picture = Free action: { $action }
wendake-ability-bonus = +{ $points } when { $action } scores
    .picture = When { $action } scores: +{ $points } on the { $track } track
wendake-ability-bonus-trade = +{ $points } when you spend resources for Economy
    .picture = { wendake-ability-bonus.picture }
wendake-ability-ward = wards off one smallpox
    .picture = A skull costs you no native
