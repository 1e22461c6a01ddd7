## A turn, told as one sentence of clauses

glenmore-story = { $name } { $first }.
glenmore-story-then = { $name } { $first }, puis { $rest }.
glenmore-story-takes = prend la tuile { $tile }
glenmore-story-takes-for = prend la tuile { $tile } contre { $goods }
glenmore-story-bought = { $goods } (achat : { $coins })
glenmore-story-partly-bought = { $goods } (achat : { $bought } pour { $coins })
glenmore-story-discards = défausse la tuile { $tile } (faute de pouvoir en prendre une)
glenmore-story-places = la pose en { $cell }
glenmore-story-card = sa carte
glenmore-story-collects = reçoit { $goods }
glenmore-story-sells = vend { $goods } pour { $coins }
glenmore-story-trades = échange { $goods } contre { $gain }
glenmore-story-distils = distille { $goods } en { $gain }
glenmore-story-pays = paie { $goods }
glenmore-story-moves = déplace { $n ->
    [one] un membre
   *[other] des membres
} de clan { $walks }
glenmore-story-walk = de { $origin } à { $target }
glenmore-story-promotes = nomme { $n ->
    [one] un chef
   *[other] { $n } chefs
} de clan
glenmore-story-ends = termine son tour
glenmore-story-die = 🎲 Le dé fait { $rolls }{ $n ->
    [one] {" "}et retire la tuile
   *[other] , ce qui retire les tuiles
} { $tiles }.
glenmore-story-dropped = { $n ->
    [one] Tuile dépassée et défaussée
   *[other] Tuiles dépassées et défaussées
} : { $tiles }.
glenmore-story-scoring = 📯 **Décompte { $number } sur 3**
glenmore-story-final = 🏁 **Décompte final**
glenmore-story-gain = { $name } { $vp } PV

## Where points come from

glenmore-source-trades = commerce
glenmore-source-taverns = tavernes
glenmore-source-whisky = whisky
glenmore-source-chieftains = chefs de clan
glenmore-source-cards = cartes
glenmore-source-bonuses = bonus des cartes
glenmore-source-coins = pièces
glenmore-source-size = tuiles en plus

## The score sheet

glenmore-sheet-player = { $name } : **{ $vp } PV**
glenmore-sheet-scoring = Décompte { $number }
glenmore-sheet-standing = { $source } { $count }, avance { $lead } → +{ $vp }
glenmore-sheet-no-lead = aucune avance
glenmore-sheet-next = Décompte { $number }, s’il avait lieu maintenant
glenmore-sheet-end = Décompte final, s’il avait lieu maintenant
glenmore-sheet-projected = *Total projeté* : **{ $vp } PV**
glenmore-sheet-bonus = { $count } × { $each } PV
glenmore-sheet-size = { $tiles }, soit { $excess } de plus que la plus petite aire de jeu
glenmore-sheet-key = -# Une avance de 1, 2, 3, 4, 5 ou plus sur le total le plus bas rapporte 1, 2, 3, 5, 8 PV. Les bérets comptent avec les chefs de clan.
glenmore-sheet-tie = Les ressources départagent l’égalité : { $stocks }.

## The position as text

glenmore-status = Manche { $round } sur 3, { $tiles } avant { $round ->
    [3] la fin
   *[other] le décompte
}
glenmore-status-over = Partie terminée
glenmore-board-to-play = C’est à { $name } de jouer.
glenmore-board-rules = { $rules ->
    [sheet] Règles de la fiche express.
   *[other] Règles publiées.
}
glenmore-board-stacks = Tuiles restantes dans les piles 1, 2 et 3 : { $counts }.
glenmore-board-holding = Tuile en main : { $tile }.
glenmore-board-owed = Reste à payer : { $goods }.
glenmore-board-track = **Piste**, de l’arrière vers l’avant
glenmore-board-figure = Pion de { $name }
glenmore-board-die = Le dé
glenmore-board-warehouse = **Entrepôt**
glenmore-board-buy = achat { $coins }
glenmore-board-no-buy = achat impossible
glenmore-board-sell = vente { $coins }
glenmore-board-no-sell = vente impossible
glenmore-board-holds = porte { $goods }
glenmore-board-open = Cases libres pour { $shape ->
    [road] une tuile à route
    [river] une tuile à rivière
   *[other] une tuile sans route ni rivière
}
glenmore-board-cells = Les cases se comptent depuis le village de départ, `départ` : `n1e2` est à 1 au nord et 2 à l’est ; `s` est le sud et `o` l’ouest.
