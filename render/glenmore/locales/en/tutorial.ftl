## Lessons, in the panel

glenmore-lesson-first-take = Each turn, you take one tile from the track and add it to your land, called your **display**. Take **{ $tile }**: it is free.
glenmore-lesson-first-place = Pick a cell. Only those where this tile may go are offered.
glenmore-lesson-first-finish = A new tile activates itself and the tiles around it: a forest, say, makes wood. Nothing counts until **Confirm**, and **Back** undoes a choice.
glenmore-lesson-order = Whoever is last on the track plays: a near tile brings your turn back soon, a far one makes you wait. The die plays too, and discards tiles.
glenmore-lesson-neighbours = The more tiles around a cell, the more you activate.
glenmore-lesson-selling = Resources pay for tiles and trades. The **warehouse** also buys them for coins, all through your turn.
glenmore-lesson-costs = Better tiles cost resources. Those you lack are bought with coins at the warehouse. If you can, take a village or a castle: it brings a clan member.
glenmore-lesson-chieftains = A point can also **promote** a member to **chieftain**, who scores but leaves your display. One must stay to build.
glenmore-lesson-points = Butchers and fairs trade resources for VP whenever they are activated. Distilleries turn grain into whisky. If you can, take one of these.
glenmore-lesson-trading = You can make a trade now. Trades are never made for you: choose it before you move anyone.
glenmore-lesson-warnings = Before you confirm, read any ⚠️ line: it tells what you would leave unused, or that a scoring is coming.
glenmore-lesson-discard = When you can pay for and place none of the tiles, you discard one. Keep some coins, and a clan member near free cells.
glenmore-lesson-paying = This step is yours to settle. **Back** undoes any choice.

## Screens between turns

glenmore-screen-goal =
    ### How to win Glen More
    You lead a Scottish clan. Whoever has the most **victory points (VP)** at the end wins. They come from:
    - tiles that **trade** your resources for VP;
    - three **scorings**, which reward a lead in whisky, chieftains and cards;
    - the **end**: each coin gives 1 VP, but each tile that you have beyond the player with the fewest costs { $penalty }. So make every tile pay its way.

    You will play { $turns } turns, then skip ahead to see who wins. It takes about 6 minutes.
glenmore-screen-display =
    ### Your display
    A new tile must share a side with one of yours, and have a **clan member** on a tile around it. Roads must join roads, and rivers rivers.
    It activates itself and all its neighbours, corners included. Each village or castle activated gives a **movement point**, which walks a member one tile.
glenmore-screen-scorings =
    ### The three scorings
    The track is refilled from stacks of tiles. When stack 1, 2 or 3 runs out, there is a scoring, and the third **ends the game**. It compares:
    - **whisky**, from distilleries;
    - **chieftains**: clan members whom you promoted with a movement point, plus the caps (tams) on your cards;
    - **cards**, from castles, lochs and the abbey.

    In each, your lead over the **lowest player** scores. A lead of 1, 2, 3, 4, or 5 and more gives { $points } VP. Nothing is used up: it all counts again next time.
glenmore-screen-scoring =
    ### Scoring { $number } of 3
    Stack { $number } ran out.
    { $lines }
    In all: **{ $yours } VP** for you, **{ $theirs } VP** for the computer.
glenmore-screen-standing = - { $what }: you { $yours }, the computer { $theirs }. { $leader ->
    [you] Your lead of { $lead } gives you { $vp } VP.
    [computer] Its lead of { $lead } gives it { $vp } VP.
   *[nobody] No lead, no VP.
}
glenmore-screen-final =
    ### The final count
    Some cards give a bonus, and each coin gives 1 VP. Each tile beyond the smallest display costs { $penalty }.
    - You: { $yours }
    - The computer: { $theirs }
glenmore-screen-sum = { $before } VP, { $bonuses } for cards, { $coins } for coins, { $size } for { $tiles } = **{ $total } VP**
