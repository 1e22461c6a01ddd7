## Lessons, in the panel

wendake-lesson-marker-1 = Put a marker on a tile to play its action.
wendake-lesson-marker-2 = Your second tile must share a row, a column or a diagonal with the first.
wendake-lesson-marker-3 = One cell finishes your line. Next year, plan all three before you begin.
wendake-lesson-try = Try **{ $cell } · { $tile }**.
wendake-lesson-order = Your line is done, so this marker goes on the **turn order** track. The earlier in a year you put it there, the earlier you play in the next.
wendake-lesson-move = Send a Warrior to a field as a **Scout**. When the Move ends, a Woman of your village can take his place, and your harvests grow.
wendake-lesson-move-on = A Scout on another vegetable widens your harvest. A Warrior left standing is a **Guard**: he protects your pieces, and counts in War.
wendake-lesson-harvest = **Harvest** gives a vegetable for each field where you have a Woman, your village’s included.
wendake-lesson-hunt = **Hunt** gives a beaver for each hunting ground where you have a Hunter, your village’s included.
wendake-lesson-tan = **Tan** turns your beavers into leather, which you can spend at a Trade.
wendake-lesson-canoe = Each **canoe** on a lake gives a fish when you Fish, and one barter when you Trade.
wendake-lesson-war = **War** scores 1 for each territory where you have the most Guards. It also takes any turtles that you have earned.
wendake-lesson-trade = **Trade** scores Economy: 1 for each different resource that you spend. A progress tile scores too, and helps every year: buy one if you can.
wendake-lesson-barter = Bartering has a risk: a card is turned, and a skull means smallpox, which sends a native from your village to the longhouse.
wendake-lesson-exchange = This ability exchanges resources with no canoe, and no risk of smallpox.
wendake-lesson-lose = Smallpox. Give up the kind of native that you have most of: a Ritual can bring them home later.
wendake-lesson-buy = A Trade can buy one progress tile, then spend resources: each different one scores 1 Economy. You keep whatever you do not spend.
wendake-lesson-mask = A **Mask Ceremony** adds a card to your hand, then scores a combination, such as a pair. You keep your cards, so combinations grow.
wendake-lesson-show = Show a combination, if you have one, to score on the Mask track. You keep the cards.
wendake-lesson-fire = The **Sacred Fire** plays a tile from outside your line, and that tile is not turned over.
wendake-lesson-ritual = A **Ritual** brings natives home from the longhouse, then scores 1 for each set of Woman, Hunter and Warrior in your village.
wendake-lesson-end-first = Nothing counts until **Confirm**, and **Back** undoes a choice that you have not confirmed.
wendake-lesson-end = Press **Confirm** to end your turn.
wendake-lesson-detour = You can explore freely: **Back** returns to where you were.
wendake-lesson-restore = **Advanced tiles** do more for one marker, so an exchange is usually worth it. Take one that you like.
wendake-lesson-set-aside = Give up the tile that you will miss least, such as one whose action is on the new tile too.

## Screens between turns

wendake-screen-goal =
    ### How to win Wendake
    You lead a tribe for { $years } years. At the end, the highest total of **victory points (VP)** wins.
    You climb four tracks, in two pairs: here **{ $pair1 }**, and **{ $pair2 }**. Only the **lower track of each pair** gives VP: 10 and 4 give 4. So climb evenly, by playing these actions:
    - **Trade** gives Economy, for different resources or a progress tile.
    - **War** gives 1 for each territory where you have the most Guards.
    - **Ritual** gives 1 for each set of Woman, Hunter and Warrior in your village.
    - **Mask Ceremony** gives Mask, for a combination of cards.

    You will play one year, then skip ahead to see who wins. It takes about 6 minutes.
wendake-screen-grid =
    ### A year is four turns
    Each turn you place one marker. One goes on the **turn order** track. The other three play tiles of your grid, and must make a **line**: a row, a column or a diagonal, in any order.
wendake-screen-map =
    ### The map
    Standing Warriors are **Guards**, who protect your pieces and can attack. On an area they become **Scouts**, whom a Woman (on a field) or a Hunter can replace. Each Woman sent out adds a vegetable to your Harvest, and each Hunter a beaver to your Hunt.
wendake-screen-masks =
    ### Mask combinations
    A **Mask Ceremony** gives you a card. Then show one combination of **alike** (A A) or **different** (A B) masks, and score its points. You keep your cards, so combinations grow. Each needs a free space, and those empty every year.
wendake-screen-turtles =
    ### Turtles
    Play **War** when you have at least { $needs } fields, { $needs } hunting grounds or { $needs } canoes on lakes: each count earns a **turtle**, once, and higher counts earn more. Turtles stay secret until the end, when they add VP, and some add track points.
wendake-screen-restore =
    ### Between two years
    The three tiles that you marked **turn over**: every back is a Ritual. Then your grid **slides down**, and its bottom row falls out. You may exchange one of those three for an **advanced tile**, before they are shuffled into the top row.
wendake-screen-final =
    ### The final count
    After year { $years }, turtles are revealed. Each pair gives its lower track. The swap token, which exchanges two tiles of your grid once a game, gives { $swap } VP if unused.
    You: **{ $yours } VP**
    { $your_lines }
    The computer: **{ $theirs } VP**
    { $their_lines }
wendake-screen-pair = - { $one } { $first } and { $other } { $second }: { $vp }
wendake-screen-extras = - Turtles: { $turtles }. Swap token: { $swap }
