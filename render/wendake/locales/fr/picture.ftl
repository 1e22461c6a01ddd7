wendake-picture-part =
    .map = Carte
    .player = Plateau ({ $colour })
    .market = Tuiles Progrès
    .advanced = Tuiles avancées
    .ceremony = Cérémonie des masques
    .turtles = Tortues
    .score = Score

## The headline. A player's name comes before each piece of news.

wendake-picture-news =
    .played = a joué { $actions }
    .marked = a posé un marqueur, sans agir
    .ended = a terminé son tour
    .order = a pris la place { $place } de l’ordre du tour
    .took = a pris { $tile }
    .kept = a gardé ses trois tuiles
    .tribe = a choisi { $tribe }
wendake-picture-phase =
    .tribes = Choix des tribus
    .turns = Manche { $year }, tour { $round } sur 4
    .restore = Fin de la manche { $year } : mise à jour
    .over = Score final

## A player

wendake-picture-order =
    .now = Ordre
    .restore = Nouvel ordre
    .next = Ensuite
    .taken = Ordre du tour : place { $place }
    .open = Ordre du tour : à prendre
wendake-picture-restore = Mise à jour
wendake-picture-last-year = Dernière manche
wendake-picture-canoes = { $afloat } à l’eau, { $reserve } en réserve
wendake-picture-masks =
    { $hand } en main, { $shown } { $shown ->
        [one] montré
       *[other] montrés
    }
wendake-picture-swap =
    .unused = Jeton Échange disponible
    .used = Jeton Échange utilisé
wendake-picture-tribe = Tribu : { $tribe }
wendake-picture-grid = Grille
wendake-picture-territories = { $count ->
        [one] { $count } territoire
       *[other] { $count } territoires
    }
wendake-picture-to-refill = À compléter
wendake-picture-departed = Tuiles sorties
wendake-picture-departed-note = elles reviennent en haut de la grille
wendake-picture-on-offer = À prendre
wendake-picture-set-aside = De côté
wendake-picture-hand = Masques en main
wendake-picture-shown = Masques montrés
wendake-picture-reusable = ils peuvent resservir
wendake-picture-rewards = Récompenses des tortues
wendake-picture-none = rien pour l’instant
wendake-picture-score-note =
    .running = Les nombres en vert s’additionnent. ≈ est le total projeté, écarts et tortues compris.
    .final = Les nombres en vert s’additionnent, bonus des tortues compris.

## Components

wendake-picture-level = Niveau { $level }
wendake-picture-free = Gratuit
wendake-picture-sold-out = Plus aucune tuile
wendake-picture-display = Tuiles avancées, niveau { $level }
wendake-picture-pile = { $count } dans la pile
wendake-picture-tiles =
    { $level ->
        [0] Tuile de départ
       *[other] Tuile avancée, niveau { $level }
    }
wendake-picture-starting = Tuiles de départ
wendake-picture-centre = { $id } (au centre)
wendake-picture-deck = Pioche
wendake-picture-discard = Défausse
wendake-picture-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
wendake-picture-pattern-note = Même lettre, même sorte de masque
wendake-picture-turtles-note = à prendre avec l’action Guerre
wendake-picture-on-a-track = +{ $points } piste
wendake-picture-counts = Où en est chacun
wendake-picture-needs =
    { $counted ->
        [fields] Plantations requises
        [hunting] Zones de chasse requises
       *[canoes] Canoës requis
    } : { $count }
wendake-picture-tribes = Tribus
wendake-picture-tribes-note = Biens de départ, et une capacité par manche
wendake-picture-no-ability = Aucune capacité
wendake-picture-map = { $name }, à { $players } joueurs
wendake-picture-figures = Manches : { $years }. Les pistes s’arrêtent à { $top }.

## The legend

wendake-picture-legend-title =
    .things = Biens et natifs
    .actions = Actions
    .tracks = Pistes : la plus basse de chaque paire, en vert, compte
    .map = La carte : un pion porte la couleur et la forme de son joueur
    .grid = La grille
    .supply = À côté de la carte
    .abilities = Capacités, une fois par manche chacune
    .marks = Autres signes
wendake-picture-legend =
    .field = Plantation libre, avec son numéro et son légume
    .hunting = Zone de chasse libre, avec son numéro
    .worker = Zone tenue par une Femme ou un Chasseur
    .scout = Éclaireur, couché sur une zone
    .village = Un village, bordé de la couleur de son joueur
    .villagers = Au village : ses Femmes ou ses Chasseurs, et leur nombre
    .guards = Gardes, debout, et leur nombre
    .canoes = Canoës sur un lac, et leur nombre
    .open = Ouverte au prochain marqueur
    .closed = Fermée aux marqueurs d’action cette manche
    .marked = Porte un marqueur
    .fire = Porte le marqueur Feu
    .ritual = Retournée côté Rituel. Le gros plan montre aussi son recto
    .actions = Plusieurs actions, dans l’ordre. Le chiffre donne les pas
    .level = Tuiles avancées : niveau 1 en bleu, niveau 2 en vert
    .price = Un niveau de Progrès : son prix, ses points d’Économie
    .offer = Le code d’une tuile et ses points, autour de sa capacité
    .need = Ce qu’exige une tortue : ici, 3 plantations ou plus
    .order = Une place prise et une libre, comme sur l’ordre du tour
    .gain = Gagnez ces biens
    .exchange = Échangez autant de ressources
    .recruit = Ramenez des natifs de la grande maison au village
    .draw_mask = Piochez des cartes Masque
    .bonus = Points en plus quand cette action en rapporte
    .ward = Un crâne ne coûte aucun natif
    .action = Faites l’action indiquée, sans jeton Action
    .used = Déjà utilisée cette manche
    .points = Points de victoire. Le score additionne les nombres en vert
    .card = Cartes Masque, distinctes des points de Masque
    .skull = Crâne : variole, s’il est retourné après un troc
    .turtle = Tortues, aux récompenses secrètes jusqu’à la fin
    .progress = Tuiles Progrès acquises
    .swap = Jeton Échange : il compte tant qu’il n’a pas servi
    .longhouse = Natifs dans la grande maison
    .leader = En tête
    .changed = Changé depuis le dernier tour de qui joue (nombres soulignés) ; trajet d’un Garde
    .choice = Un choix, tel que les commandes le nomment
