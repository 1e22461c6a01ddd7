## The rulebook: each topic's text, and its `.title`

glenmore-topic-overview = You lead a Scottish clan. Each turn you take a tile from the track and add it to your display, where it wakes up its neighbours: they produce resources, distil whisky, or trade goods for victory points (VP).
    Three scorings reward a lead in whisky, in chieftains and in special locations. At the end every coin is worth 1 VP, and each tile you have beyond the smallest display costs you 3. The most VP wins.
    .title = How to play
glenmore-topic-turn = Whoever is last on the track plays.
    1. **Take** any tile that you can pay for and place.
    2. **Pay** its cost, with your resources or by buying at the warehouse.
    3. **Place** it, and collect its reward and its card.
    4. **Activate** it and its neighbours, in any order.
    5. **Move** or promote clan members.
    6. **Confirm**: new tiles are drawn.
    You may sell at any moment. The panel pays the cheapest way and collects free gains for you; to decide everything yourself, tap “Pay and activate by hand” before you take a tile.
    .title = Your turn
glenmore-topic-track = Your figure may jump to any tile ahead of it. The rearmost figure always plays next, so a short step can give you several turns running, and a long one makes you wait.
    After each turn, tiles that every piece has passed are discarded, and new ones are drawn at the front.
    You cannot pass. If you can take no tile, you move onto one of your choice and discard it, gaining nothing.
    .title = The track and turn order
glenmore-topic-die = With 2 or 3 players a die travels on the track. Its faces are 1, 1, 1, 2, 2 and 3. When it is last, it is rolled, moves ahead that many tiles (figures do not count) and discards the one it lands on.
    It owns nothing and takes no part in scorings, but the tiles drawn after its move can set one off.
    .title = The die
glenmore-topic-placing = A new tile needs an empty cell that:
    - shares a side with one of your tiles;
    - has a clan member next to it, by a side or a corner;
    - matches every edge it touches: road with road, river with river, plain with plain.
    You have one road, running west to east, and one river, running north to south. Both cross your starting village and grow at either end. Tiles are never turned or moved.
    .title = Placing a tile, roads and rivers
glenmore-topic-activation = You may activate the new tile and the tiles around it, corners included: each once, in any order, and none is compulsory.
    - Forests, quarries, fields, pastures and meadows **produce** wood, stone, grain, cattle and sheep. A tile holds 3 resources at most.
    - Distilleries turn 1 grain into 1 whisky.
    - Brown tiles give VP: taverns for nothing, the others in a **trade** for resources.
    - Villages and castles give **movement**.
    You may pay with resources from any of your tiles, even those just produced{ $rules ->
    [sheet] , but you cannot buy them.
   *[other] , or buy them at the warehouse.
}
    .title = Activating: produce, distil, trade
glenmore-topic-warehouse = Each resource has a row of three spaces, for 1, 2 and 3 coins.
    - To **buy**, you fill the cheapest empty space, so the price rises. A full row sells nothing. You buy only what you spend at once, { $rules ->
    [sheet] and only on the cost of a tile.
   *[other] on a tile’s cost, a trade or a distillery.
}
    - To **sell**, you take the coins of the dearest filled space, so the price falls. An empty row pays nothing. You may sell at any moment of your turn.
    Whisky is not a resource, and is neither bought nor sold.
    .title = The warehouse: buying and selling
glenmore-topic-movement = Each village or castle brings a clan member. { $rules ->
    [sheet] If you activate at least one grey tile, you get 1 movement point for every grey tile you own.
   *[other] Each grey tile that you activate gives 1 movement point.
} Spend the points after your activations; the rest are lost.
    - 1 point **moves** a member to a neighbouring tile, by a side or a corner. You can build only next to a member.
    - 1 point **promotes** a member, who leaves the display for good and counts as a chieftain at each scoring.
    Your last member can be promoted only on your final turn.
    .title = Clan members: move and promote to chieftain
glenmore-topic-cards = Castles, lochs and the abbey are special locations. Placing one gives you its card for the rest of the game. A card may act at once, on every turn, at each scoring or at the end, and it always counts towards your lead in cards.
    The tams printed on some cards count as chieftains. Look a location up by its name to read its card.
    .title = Special locations, cards and tams
glenmore-topic-scoring = A scoring takes place when the last tile of stack 1, 2 or 3 is drawn onto the track. Three counts are compared, each with the player who has the fewest: **whisky**, **chieftains** plus tams, and **cards**.
    - Lead of 1: 1 VP
    - Lead of 2: 2 VP
    - Lead of 3: 3 VP
    - Lead of 4: 5 VP
    - Lead of 5 or more: 8 VP
    Nothing is used up: it all counts again next time.
    .title = The three scorings
glenmore-topic-end = The game stops the moment the last tile is drawn, with the third scoring. Then each player:
    - adds the VP of cards that score at the end;
    - adds 1 VP for each coin;
    - loses 3 VP for each tile beyond the smallest display.
    The most VP wins. A tie goes to whoever has more resources left, and is otherwise shared. The panel tells you when a turn is your final one.
    .title = The end and the winner
glenmore-topic-rule-sets = { $rules ->
    [sheet] This game follows the French quick-rules sheet.
   *[other] This game follows the published rules.
} The sheet differs from the published rules in four ways:
    - **Movement**: activating any grey tile gives 1 point for each grey tile you own, instead of 1 for each activated.
    - **Grocer**: the 3 resources must all be different.
    - **Taverns**: they pay once, when placed, instead of at each activation.
    - **Buying**: only for a tile’s cost, never for an activation.
    .title = Rule sets: published and sheet
glenmore-topic-notation = Tiles on the track go by their letter, `A` being the rearmost. Cells count from your starting village, `home`: `n1e2` is 1 north and 2 east of it; `s` is south and `w` is west.
    Type a whole turn with `/play`, its steps parted by semicolons:
    `take B; place n1; activate e1 2 sheep; sell wood; move n1; confirm`
    Each step is also a command, such as `/glenmore take`, which suggests what is legal.
    In menus: { glenmore-emoji-key }.
    .title = Cells, commands and typed turns

## A tile's entry

glenmore-entry-stack = { $stack ->
    [start] Each player starts with one
   *[other] Stack { $stack }
}
glenmore-entry-plain = no road or river
glenmore-entry-copies = { $n } copies
