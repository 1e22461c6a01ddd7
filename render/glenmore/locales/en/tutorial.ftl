## The tutorial

glenmore-lesson-first-take = Welcome to the Highlands! You have one village, one clan member and 6 coins. Each turn you take a tile from the track and add it to your land. Open the menu and take **{ $tile }**: the first tiles are free.
glenmore-lesson-first-place = A tile goes beside one of yours, near a clan member. A road must continue your road, and a river your river. The picture numbers the cells that fit: pick either. `n1` means 1 north of your village.
glenmore-lesson-first-finish = The new tile and its neighbours were activated for you. Your village gave a movement point, to walk a clan member towards where you want to build. You need not use it yet: press **Confirm**. Until then, **Back** undoes any choice.
glenmore-lesson-order = Whoever is last on the track plays: a near tile brings your turn back soon, a far one makes you wait. The die plays too, and throws tiles away. Take another tile that produces something.
glenmore-lesson-neighbours = A tile activates all those around it, corners included, so a compact display earns more. Each cell shows what it would give: compare them.
glenmore-lesson-selling = Resources stay on their tile, 3 at most. Keep them to pay for tiles, or sell them to the warehouse at any moment of your turn. Confirm when you are ready.
glenmore-lesson-costs = Better tiles cost resources. What you lack is bought for you at the warehouse, and the menu shows the price. Take a village or a castle if you can: each brings a clan member. “Why not?” explains the tiles that are left out.
glenmore-lesson-chieftains = With two clan members or more, a movement point can **promote** one to chieftain. Chieftains score at each of the three scorings, but the member leaves your land for good.
glenmore-lesson-points = Now for points. Butchers and fairs trade resources for VP each time they are activated, and distilleries turn grain into whisky. Take one that suits what you produce.
glenmore-lesson-trading = Trades are never made for you: pick one in the activation menu, before you move anyone. It shows what you hand over, what must be bought and what you gain.
glenmore-lesson-warnings = Before you confirm, read the ⚠️ lines, if there are any: they tell you what you would leave unused, and when a scoring is coming.
glenmore-lesson-scorings = A scoring comes each time a stack runs out; the next is in { $tiles }. You earn up to 8 VP for each of your leads over the lowest player: in whisky, in chieftains and in the cards of castles, lochs and the abbey.
glenmore-lesson-end = One last thing: at the end each coin gives 1 VP, and each tile beyond the smallest display costs 3. A few good tiles beat many poor ones.
glenmore-lesson-discard = None of these tiles fits your land or your purse, so you must discard one. Next time, walk a clan member towards free cells.
glenmore-lesson-paying = This step is yours to settle: pick in the menu, where each choice says what it costs and gives.
