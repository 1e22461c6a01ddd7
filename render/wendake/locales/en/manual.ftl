## The rulebook's chapters

wendake-rule-overview =
    You lead a nation of the Great Lakes for { $years } years, and climb four tracks: **Economy, War, Ritual and Mask**. The tracks come in two pairs, and only the **lower** of each pair scores. So keep them level.

    Each year you take four turns. Three of them play action tiles that make a **line** in your 3×3 grid; the other sets your place in next year’s order. Between years the tiles you played turn over to Ritual, the grid slides down, and you may take a stronger tile.

    Send Warriors out to win fields and hunting grounds. Those feed your Trade, and earn turtles in War.
    .title = Overview
wendake-rule-turn =
    On your turn, place one of your four action markers. In any order:
    - **Three go on your grid**, and must end up in a row, a column or a diagonal. The first goes anywhere, the second anywhere in line with it, the third on the cell that is left.
    - **One goes on the turn order track**, on the first free place. That is your place next year.

    Then play the tile’s actions in the order shown. Each is optional.

    {"*"}*Free acts** cost no marker, and come before, between or after your actions, never inside one: replacing a Scout, using an ability, or spending the **swap token**. Once a game, that token exchanges two of your tiles that carry no marker. Unused, it is worth { $swap }.
    .title = A turn: line, turn order, swap token
wendake-rule-scoring =
    The game ends after year { $years }. Then:
    - Turtles are revealed. Their track points are added first.
    - Each **pair of tracks** scores the lower of its two values. A track stops at { $top }.
    - Turtles add their victory points (VP).
    - An unused swap token adds { $swap }.

    The highest total wins. A tie goes to the higher sum of the four tracks, then to more resources in stock.
    .title = End of the game and score
wendake-rule-pieces =
    Your **natives** are Women, who work fields, Hunters, who work hunting grounds, and Warriors. A Warrior on the map is a **Guard** (standing) or a **Scout** (lying on an area).

    Your **village** starts with { $village }. Your **longhouse** holds { $longhouse }, who do nothing until a Ritual brings them home.

    A wild territory has numbered areas, each for one piece: A1 is area 1 of territory A.

    Goods: { $goods }. The first five are **resources**, and the first three are vegetables. A beaver is only good for tanning.
    .title = Natives, goods and the map
wendake-rule-combat =
    A moving Guard may attack, and never has to. Nobody defends, and combat scores nothing.
    - **Fight** a rival Guard or Scout: both Warriors go to their longhouses.
    - **Drive off** a rival Woman or Hunter: that native goes to the longhouse, and your Guard becomes a Scout on the area.

    One Guard **protects** all his owner’s Scouts, Women and Hunters in the territory, so he must be fought first. A rival’s village cannot be entered.
    .title = Combat and protection
wendake-rule-turtles =
    A War action takes one turtle from every stack whose number you reach, once for each stack in the game. Nothing is spent. The stacks: { $stacks }.

    { $rules ->
        [sheet] They count your Women on the map, your Warriors on the map and your canoes on lakes. The village is on the map.
       *[published] They count the fields with your Women, the hunting grounds with your Hunters and your canoes on lakes. The village is one field and one hunting ground.
    }

    Only you see what your turtles give. They score at the end of the game.
    .title = Turtles
wendake-rule-abilities =
    Each progress tile, and each unique tribe, has an ability that works **once a year**, from the moment you have it.

    Most are free acts: goods, exchanges without smallpox, natives brought home, mask cards, or a whole action without a marker. Bonuses and wards against smallpox trigger automatically, at their first chance each year.

    An ability that you leave unused does not carry over.
    .title = Progress tiles, tribes and abilities
wendake-rule-restore =
    After each year but the last:
    - The turn order track becomes the new order.
    - Your three marked tiles **turn over**: an action to Ritual, a Ritual back to its action.{ $rules ->
        [sheet] { $version ->
            [1] {""}
           *[other] {" "}A Ritual under your fire marker turns back too.
        }
       *[published] {""}
    }
    - Your grid **slides down**, and the bottom row leaves it.
    - In the new order, each player may set one of those three aside and take an **advanced tile** instead. { $rules ->
        [sheet] The tile set aside leaves the game.
       *[published] You may instead take back a tile that you set aside earlier.
    }
    - The three are shuffled into the top row, action side up.
    - Mask markers leave the ceremony, and abilities are ready again.

    Level 2 tiles replace the display once the choices after year { $change } are made.
    .title = Restore phase and advanced tiles
wendake-rule-secrets =
    Only you see the mask cards in your hand and the rewards of your turtles: `/wendake hand` shows them. Nobody sees the deck or the piles. All else is public, and the running score leaves the turtles out.

    A step that turns a card or takes a turtle needs Confirm, and Back cannot cross it.
    .title = What is secret
wendake-rule-controls =
    To save you taps, the panel follows fixed rules:
    - Abilities that give goods or a canoe are collected with your first choice.
    - Actions with no choice in them are played at once.
    - When a Move ends, your Scouts are replaced, short of sending the village’s last Woman or Hunter.
    - Confirm takes the line marked ✅: the best combination, the best Ritual, or the most Economy.

    To do otherwise, pick from the menus, or go back and press **Step by step**, which adds nothing.
    .title = What the panel does for you
wendake-rule-notation =
    `/play turn:` takes a whole turn, its steps separated by semicolons and ending with `confirm`. A step may be any `/wendake` command with its choice, as in `{ wendake-turn-example }`, or the exact notation:
    - `mark 5`, `order`, `fire 4`
    - `canoe`, `harvest`, `hunt`, `tan`, `fish`, `war`
    - `move V1 A`, `move V1 A scout 1`, `act A drive 1`, `act A fight scout 1`, `act A fight guard 2` (player 2)
    - `draw deck`, `draw discard`, `show pair sun sun`
    - `barter corn fish`, `smallpox`, `lose hunter`, `buy p10 corn beans`, `pay corn fish`
    - `ritual woman hunter`
    - `replace A 1`, `use p10`, `recruit woman`, `swap 1 3`
    - `skip` (an action), `done` (the one under way), `end`
    - `take a09 harvest`, `keep`, `tribe odawa`
    .title = Notation
wendake-rule-rule-sets =
    { wendake-components-note }

    { wendake-option-rules-help }
    .title = Rule sets and the house set

## The actions

wendake-rule-canoe = Put a canoe from your reserve on a lake; you have { $canoes } in all. Each canoe on a lake catches a fish, allows one barter in a Trade, and counts towards turtles. Canoes are never lost.
    .brief = put a canoe on a lake.
wendake-rule-move =
    Share the tile’s steps among your Guards. A step takes one to a neighbouring territory, never a lake or a rival’s village. On arriving he may do one deed for free; where he already stands, a deed costs a step.
    - **Scout:** he lies down on an empty area, and moves no more.
    - **Fight** or **drive off** a rival piece (see Combat).

    With no deed he stays a Guard, who protects your pieces and counts for War.

    After the Move, you may **replace a Scout** for free: your village sends a Woman to his field, or a Hunter to his hunting ground, and he goes home.
    .brief = share that many steps among your Guards, who may scout or attack.
wendake-rule-harvest = Gain one vegetable for each field with one of your Women. The village’s field gives one, however many Women are there. Scouts produce nothing.
    .brief = one vegetable for each field with your Women.
wendake-rule-hunt = Gain one beaver for each hunting ground with one of your Hunters. The village gives one, however many Hunters are there. Beavers must be tanned before they are of use.
    .brief = one beaver for each hunting ground with your Hunters.
wendake-rule-tan = Turn each of your beavers into one leather.
    .brief = each beaver becomes a leather.
wendake-rule-fish = Gain one fish for each of your canoes on a lake.
    .brief = one fish for each canoe on a lake.
wendake-rule-war = Take every **turtle** that you have earned (see Turtles). Then score 1 War point for each territory where you have more Guards than each rival, your village included. Scouts do not count, and nobody fights.
    .brief = take turtles, and score each majority of Guards.
wendake-rule-mask =
    Take a mask card from the deck or the top of the discard pile, which turns up a new one. There are { $cards }, in these kinds: { $kinds }.

    Then you may show one combination, put your marker on it and score it on the Mask track: { $combinations }.

    { $rules ->
        [sheet] A combination with a marker on it is not available.
       *[published] It needs a free space, and your marker must not be on it already.
    } You keep the cards, and may show them again. Markers leave at the end of the year.
    .brief = take a card, and score a combination.
wendake-rule-trade =
    In this order, each part being optional:
    {"*"}*Barter.** For each canoe on a lake, exchange one resource for another. If you do, turn one card for **smallpox**: a skull ({ $skulls } cards of { $cards }) sends a native of your choice from the village to the longhouse.
    {"*"}*Progress.** Buy one tile (🌱 is any vegetable):
    { $prices }
    {"*"}*Economy.** Spend up to { $economy } different resources, for 1 Economy point each.
    .brief = barter, buy a progress tile, and spend resources for Economy.
wendake-rule-price = - Level { $level }: { $price }, for +{ $economy } Economy and +{ $points } on the tile’s track
wendake-rule-fire =
    Put your fire marker on another tile of your grid, and play its visible side. That tile must have no marker, and must not be needed to finish your line: no tile is used twice in a year. If the Fire is your first marker, your line cannot then pass through its target.

    { $rules ->
        [sheet] { $version ->
            [1] The target is not turned over at the end of the year.
           *[other] At the end of the year, a target that shows its action is not turned over, and one that shows Ritual turns back to its action.
        }
       *[published] The target is not turned over at the end of the year.
    }
    .brief = play a tile outside your line.
wendake-rule-ritual = Ritual is the back of every action tile. Bring up to { $recruits } natives from your longhouse to your village. Every trio of Woman, Hunter and Warrior **in the village** is then worth 1 Ritual point.

## The components

wendake-entry-action = { $level ->
        [0] A starting tile
       *[other] An advanced tile of level { $level }
    }, with Ritual on its back.{ $count ->
        [one] {""}
       *[other] {" "}Play any or all of its actions, in this order:
    }
    .title = Action tile: { $name }
wendake-entry-progress =
    A progress tile of level { $level }, bought in a Trade.
    {"*"}*Price:** { $price }.
    {"*"}*At once:** { $points }.
    .title = Progress: { $name }
wendake-entry-ability = **Once a year**, { $active ->
        [yes] as a free act
       *[no] by itself
    }: { $ability }.
wendake-entry-tribe =
    { $side ->
        [common] The common side, the same for all.
       *[unique] A unique side, for tables that choose them.
    }
    {"*"}*Starts with:** { $goods }.
    .title = Tribe: { $name }
wendake-entry-combination = Show { $count ->
        [one] 1 card
       *[other] { $count } cards
    } in a Mask Ceremony, for example { $example }, and score **{ $points }**. It has room for { $spaces ->
        [one] 1 marker
       *[other] { $spaces } markers
    }. Skulls do not matter.
    .title = Combination: { $name }
wendake-entry-counted = { $what ->
        [fields-published] fields with your Women
        [hunting-published] hunting grounds with your Hunters
        [fields-sheet] Women on the map
        [hunting-sheet] Warriors on the map
       *[canoes] canoes on lakes
    }
wendake-entry-turtle = A War action takes one of these turtles, once in the game, if you have at least { $needs } { $counted }. It hides one of these rewards:
    .title = Turtle: { $name }
