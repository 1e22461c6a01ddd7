glenmore-picture-part =
    .track = Piste
    .market = Entrepôt
    .display = Aire de jeu ({ $colour })
    .score = Score

## The headline. A player's name comes before `took` and `discarded`.

glenmore-picture-turn = Tour { $number }
glenmore-picture-took = a pris : { $tile }
glenmore-picture-discarded = a défaussé : { $tile }
glenmore-picture-gained = +{ $vp } PV
glenmore-picture-scoring =
    puis { $number ->
        [1] premier
        [2] deuxième
       *[other] dernier
    } décompte

## The table

glenmore-picture-stack = Pile { $number }
glenmore-picture-start = Départ
glenmore-picture-next-scoring =
    Décompte { $number } sur 3 dans { $draws } { $draws ->
        [one] tuile
       *[other] tuiles
    }
glenmore-picture-no-more-scoring = Les 3 décomptes ont eu lieu
glenmore-picture-warehouse = Entrepôt
glenmore-picture-spaces = Cases
glenmore-picture-buy = Achat
glenmore-picture-sell = Vente
glenmore-picture-owned = Stock
glenmore-picture-holding =
    .whisky = Whisky
    .chieftain = Chefs
    .tam = Bérets
    .card = Cartes
    .tile = Tuiles
glenmore-picture-score =
    .so-far = Points acquis
    .final = Points finaux
    .next = Décompte en l’état
    .end = Fin de partie en l’état
    .note = Entre parenthèses : le nombre qui donne ces points.
glenmore-picture-source =
    .projected = Total projeté
    .trades = Commerce
    .taverns = Tavernes
    .whisky = Whisky
    .chieftains = Chefs et bérets
    .cards = Cartes
    .bonuses = Bonus des cartes
    .coins = Pièces
    .size = Tuiles en plus

## The proof sheet

glenmore-picture-pack = { $title } · { $count } tuiles

## The legend

glenmore-picture-legend-title =
    .goods = Biens et personnages
    .kinds = Les tuiles et la couleur de leur contour
    .tiles = Sur une tuile
    .table = La piste et les repères
    .cards = Cartes des lieux spéciaux
glenmore-picture-legend =
    .coin = Pièce
    .whisky = Whisky
    .member = Membre de clan
    .chieftain = Chef de clan
    .tam = Béret, qui vaut un chef
    .card = Carte
    .move = Point de déplacement
    .tile = Tuiles posées
    .any = Ressource au choix
    .different = Ressources différentes
    .points = Points de victoire (PV)
    .home = Le village de départ
    .road = Route, d’ouest en est
    .river = Rivière, du nord au sud
    .cube = Une ressource posée sur la tuile (3 au plus)
    .gives = Ce que rapporte l’activation
    .trade = Payez ce qui est à gauche, gagnez ce qui est à droite
    .up-to = Le meilleur échange ; les plus petits rapportent moins
    .members = Membres de clan, à la couleur du joueur, et leur nombre
    .used = Déjà activée à ce tour
    .letter = Une tuile de la piste, A étant la plus en arrière
    .drawn = Une tuile tout juste piochée
    .cost = Au-dessus d’une tuile : son coût
    .foot = Sous une tuile : sa prime, reçue à la pose
    .card-foot = La carte de la tuile et ses bérets, puis son effet
    .figure = Le pion d’un joueur. Le dernier sur la piste joue
    .die = Le dé, qui défausse des tuiles
    .price = Le prix unitaire à l’entrepôt, ou un tiret si c’est impossible
    .stack = Les tuiles à piocher. Décompte à la fin des piles 1, 2 et 3
    .changed = Changé depuis le dernier tour de qui joue (nombres soulignés)
    .leader = Le joueur en tête, et ses points
    .choice = Un choix, sous le nom qu’il porte dans les menus
    .cell = Une case : 1 au nord et 2 à l’est du village de départ
