wendake-lesson-marker-1 = You have { $years } years to climb four tracks, in two pairs: **{ $pair1 }**, **{ $pair2 }**. Only the lower track of each pair scores. Your actions are the nine tiles in the picture.
wendake-lesson-marker-2 = Your three tiles of the year must make a **line**, so the menu now offers fewer. Each entry says what it would give you.
wendake-lesson-marker-3 = One cell finishes your line. Think of all three tiles before you place the first marker of a year.
wendake-lesson-try = 👉 Try **{ $cell } · { $tile }**.
wendake-lesson-order = Every year, one marker goes on the **turn order** track. The earlier you put it there, the earlier you choose your new tile and play next year.
wendake-lesson-second-year = The tiles you played now show **Ritual**, which scores the natives in your village. Last tip: climb **{ $pair1 }** at the same pace, and **{ $pair2 }** too. `/rules` explains any tile.
wendake-lesson-move =
    Your Warriors leave the village as Guards. Send one to a field as a **Scout**: when the Move ends, a Woman takes his place and your harvests grow.
    👉 Pick a vegetable in the first menu.
wendake-lesson-move-on = Spend the other steps. A Scout on a different vegetable widens your harvest. A **Guard** left standing protects your pieces, and scores in War.
wendake-lesson-action = This action asks for no choice. War also gives **turtles**, secret points for the end, once you have enough fields, hunting grounds or canoes.
wendake-lesson-trade =
    {"*"}*Trade** turns goods into points (🟫 is leather). A progress tile scores on the tracks and helps you every year; each different resource left over is worth 1 Economy.
    👉 Buy a tile if you can, then confirm.
wendake-lesson-smallpox = Bartering has a risk: one card is turned, and a skull costs your village a native. A turned card cannot be taken back, so it needs **Confirm**.
wendake-lesson-lose = Bad luck. Give up the kind of native you have most of: a Ritual can bring them home later.
wendake-lesson-buy = The line marked ✅ tells what **Confirm** would do now. To keep some resources for later, choose from the menus instead.
wendake-lesson-mask =
    Each **Mask Ceremony** adds a card to your secret hand, and you keep them all, so your combinations grow through the game.
    👉 Press a green button to take one.
wendake-lesson-show = The best combination is proposed. Your marker takes one of its spaces until the year ends.
wendake-lesson-fire = The **Sacred Fire** plays a tile from outside your line, and that tile is not turned over.
wendake-lesson-ritual = A **Ritual** scores each set of Woman, Hunter and Warrior in your village. So natives sent out to work cost you points here.
wendake-lesson-end-first =
    The picture shows your turn as it would end. Nothing is final yet: **Back** undoes a choice.
    👉 Press **Confirm**, and the computer answers.
wendake-lesson-end = Whatever needed no choice was done for you, as the summary tells. 👉 **Confirm**.
wendake-lesson-detour = You can explore freely: **Back** returns to where you were.
wendake-lesson-restore =
    The year is over. Your grid slid down, and three tiles fell out. **Advanced tiles** do several actions for one marker, so an exchange is usually worth it.
    👉 Take one that you like.
wendake-lesson-set-aside = Give up the tile that you will miss least, such as one whose action is on the new tile too.
