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
glenmore-picture-scoring = décompte { $number }

## The table

glenmore-picture-free = Gratuit
glenmore-picture-stack = Pile { $number }
glenmore-picture-start = Départ
glenmore-picture-next-scoring =
    Décompte { $number } sur 3 dans { $draws } { $draws ->
        [one] tuile
       *[other] tuiles
    }
glenmore-picture-no-more-scoring = Les 3 décomptes ont eu lieu
glenmore-picture-warehouse = Entrepôt
glenmore-picture-buy = Achat
glenmore-picture-sell = Vente
glenmore-picture-owned = Stock
glenmore-picture-resource =
    .wood = Bois
    .stone = Pierre
    .grain = Céréale
    .cattle = Bétail
    .sheep = Mouton
glenmore-picture-score =
    .so-far = Points acquis
    .final = Points finaux
    .next = Décompte en l’état
    .end = Fin de partie en l’état
glenmore-picture-source =
    .trades = Commerce
    .taverns = Tavernes
    .whisky = Whisky
    .chieftains = Chefs et bérets
    .cards = Cartes
    .bonuses = Bonus des cartes
    .coins = Pièces
    .size = Tuiles en plus

## A tile, explained

glenmore-picture-pack = { $title } · { $count } tuiles
glenmore-picture-road = route
glenmore-picture-river = rivière
glenmore-picture-cost = Coût
    .person = Un membre ou un chef de clan.
    .two_different = Deux ressources différentes.
glenmore-picture-reward = Prime, à la pose
glenmore-picture-activation = À l’activation
    .produce = Une ressource sur cette tuile, qui en contient 3 au plus.
    .any = Une ressource au choix sur cette tuile, qui en contient 3 au plus.
    .distil = Convertit une céréale en un tonneau de whisky.
    .trade = Un échange contre des points de victoire.
    .trade_different = Des ressources toutes différentes contre des points de victoire.
    .trade_any = Des ressources au choix contre des points de victoire.
    .vp = Des points de victoire, sans rien payer.
    .move = De quoi déplacer des membres de clan, ou en faire des chefs.
glenmore-picture-card = Carte
    .tams =
        { $count ->
            [0] Elle compte comme carte à chaque décompte.
            [one] Son béret compte comme un chef de clan.
           *[other] Ses { $count } bérets comptent comme des chefs de clan.
        }
    .two_resources = À la pose : deux ressources au choix.
    .fill_empty = À la pose : une ressource sur chaque tuile de production vide.
    .activate_all = À la pose : activez toutes vos tuiles.
    .clan =
        À la pose : { $count } { $count ->
            [one] membre
           *[other] membres
        } de clan en plus.
    .whisky =
        À la pose : { $count } { $count ->
            [one] tonneau
           *[other] tonneaux
        } de whisky.
    .coins =
        À la pose : { $count } { $count ->
            [one] pièce
           *[other] pièces
        }.
    .extra_activation = À chaque tour : activez une tuile de plus, n’importe où.
    .double_chieftains = Aux décomptes : vos chefs de clan comptent double.
glenmore-picture-card-end = En fin de partie : { $vp } PV par { $what }.
glenmore-picture-counted =
    .grey = tuile grise
    .yellow = tuile jaune
    .green = tuile verte
    .brown = tuile beige
    .blue = tuile bleue
    .village = village
    .castle = château
    .quarry = carrière
    .forest = forêt
    .meadow = pré
    .pasture = pâturage
    .field = champ
    .distillery = distillerie
    .abbey = abbaye
    .butcher = boucher
    .fair = foire
    .grocer = épicier
    .bridge = pont
    .tavern = taverne
    .loch = loch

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
    .road = Route, d’ouest en est
    .river = Rivière, du nord au sud
    .cube = Une ressource posée sur la tuile (3 au plus)
    .gives = Ce que rapporte l’activation
    .trade = Payez ce qui est à gauche, gagnez ce qui est à droite
    .up-to = Le meilleur échange ; les plus petits rapportent moins
    .members = Plusieurs membres de clan
    .used = Déjà activée à ce tour
    .letter = Une tuile de la piste, A étant la plus en arrière
    .drawn = Une tuile tout juste piochée
    .cost = Au-dessus d’une tuile : son coût
    .foot = Sous une tuile : sa prime, reçue à la pose
    .figure = Le pion d’un joueur. Le dernier sur la piste joue
    .die = Le dé, qui défausse des tuiles
    .price = Le prix unitaire à l’entrepôt, ou un tiret si c’est impossible
    .stack = Les tuiles à piocher. Décompte à la fin des piles 1, 2 et 3
    .changed = Le dernier coup : tuile, déplacements et ressources
    .leader = Le joueur en tête, et ses points
    .choice = Un choix, sous le nom qu’il porte dans les menus
    .cell = Une case : 1 au nord et 2 à l’est du village de départ (home)
