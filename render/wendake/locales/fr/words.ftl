## A turn: "told" joins the clauses that follow it

wendake-told = { $name } { $deeds }.
wendake-told-then = { $others }, puis { $last }
wendake-told-end = termine son tour
wendake-told-bonus = avec { $abilities }
wendake-told-track-full = la piste est pleine
wendake-told-tribe = choisit la tribu **{ $tribe }**
wendake-told-mark = joue **{ $tile }** (case { $cell })
wendake-told-fire = l’allume sur **{ $tile }** (case { $cell })
wendake-told-order = prend la **place { $place }** dans l’ordre du tour de la prochaine manche
wendake-told-order-last = pose un jeton sur la piste d’ordre du tour
wendake-told-swap = échange les tuiles des cases { $one } et { $other }
wendake-told-ability = utilise { $ability }
wendake-told-gain = reçoit { $goods } grâce à { $abilities }
wendake-told-canoe = met un canoë à l’eau ({ $count } en tout)
wendake-told-canoe-nothing = n’a plus de canoë en réserve
wendake-told-harvest = récolte { $goods }
wendake-told-harvest-nothing = ne récolte rien
wendake-told-hunt = rapporte { $goods }
wendake-told-hunt-nothing = ne rapporte aucun castor
wendake-told-fish = pêche { $goods }
wendake-told-fish-nothing = ne pêche rien
wendake-told-tan = tanne { $goods }
wendake-told-tan-nothing = n’a aucun castor à tanner
wendake-told-guard = déplace { $count ->
        [one] un Garde
       *[other] { $count } Gardes
    } ({ $paths })
wendake-told-scout = envoie { $count ->
        [one] un Éclaireur
       *[other] des Éclaireurs
    } en { $areas }
wendake-told-fight = combat un { $piece ->
        [scout] Éclaireur
       *[guard] Garde
    } adverse ({ $victim }) en { $place }
wendake-told-drive = déloge { $piece ->
        [woman] une Femme
       *[hunter] un Chasseur
    } adverse ({ $victim }) en { $area }
wendake-told-replace = remplace { $count ->
        [one] l’Éclaireur
       *[other] les Éclaireurs
    } en { $areas } par { $natives }
wendake-told-replace-them = { $count ->
        [one] le
       *[other] les
    } remplace par { $natives }
wendake-told-war = { $count ->
        [0] ne tient aucun territoire
        [one] tient 1 territoire
       *[other] tient { $count } territoires
    }
wendake-told-turtle = prend { $count ->
        [one] une tortue
       *[other] { $count } tortues
    } 🐢 ({ $stacks })
wendake-told-draw-unseen = pioche une carte Masque
wendake-told-draw-deck = pioche **{ $card }**
wendake-told-draw-discard = prend { $card } dans la défausse
wendake-told-turn-up = retourne { $card }
wendake-told-show = montre « { $combination } » avec { $cards }
wendake-told-barter = troque { $give } contre { $get }
wendake-told-smallpox-safe = échappe à la variole
wendake-told-smallpox-warded = repousse la variole 💀 grâce à { $ward }
wendake-told-smallpox-empty = retourne un crâne 💀 sans effet sur son village vide
wendake-told-smallpox-struck = retourne un crâne 💀 (variole)
wendake-told-lose = envoie { $natives } dans la grande maison
wendake-told-buy = achète **{ $tile }** pour { $goods }
wendake-told-pay = dépense { $goods }
wendake-told-ritual = { $count ->
        [0] ne compte aucun lot
        [one] compte 1 lot
       *[other] compte { $count } lots
    } au village
wendake-told-recruit = rappelle { $natives }
wendake-told-skip = renonce à l’action { $actions }
wendake-told-unused = n’en fait rien
wendake-told-keep = garde ses trois tuiles
wendake-told-take = prend **{ $new }** à la place de la tuile { $old }
wendake-told-take-back = reprend **{ $new }** à la place de la tuile { $old }
wendake-told-turtles = révèle { $count ->
        [one] une tortue
       *[other] { $count } tortues
    } 🐢 valant { $vp }
wendake-told-year-end = 🍂 **Fin de la manche { $year }.** Les tuiles jouées se retournent et les grilles descendent. Nouvel ordre du tour : { $order }.
wendake-told-display = Les tuiles Action avancée de niveau { $level } entrent en jeu.
wendake-told-year = 🌄 **La manche { $year } commence.**
wendake-told-last-year = 🌄 **La manche { $year } commence : c’est la dernière.**
wendake-told-game-over = 🏁 **Score final :** { $scores }.

## Secrets

wendake-hand-spectator = Il faut une place à la table pour avoir des cartes Masque et des tortues.
wendake-hand-cards = 🎴 **Cartes Masque en main :** { $cards }
wendake-hand-known = Parmi elles, la table a déjà vu : { $cards }
wendake-hand-shown = Devant vous, et réutilisables : { $cards }
wendake-hand-turtles = 🐢 { $count ->
        [0] Vous n’avez pas encore de tortue.
       *[other] **Tortues**, comptées en fin de partie :
    }

## The score sheet

wendake-score-running = Les scores si la partie s’arrêtait maintenant, hors tortues. Chaque duo de pistes rapporte sa valeur la plus faible.
wendake-score-player = { $name } · **{ $vp }**
wendake-score-pair = - **{ $vp }** pour le duo { $one } et { $other }
wendake-score-source = { $count } { $source ->
        [progress] par les progrès
        [bonus] de bonus
        [turtle] par les tortues
       *[other] par les actions
    }
wendake-score-turtles = - **{ $vp }** pour { $count ->
        [one] 1 tortue
       *[other] { $count } tortues
    }
wendake-score-turtles-hidden = - **?** pour { $count ->
        [one] 1 tortue, secrète
       *[other] { $count } tortues, secrètes
    } jusqu’à la fin
wendake-score-swap = - **{ $vp }** pour le jeton Échange de tuile inutilisé
wendake-score-projected = - *Total projeté* : **{ $vp }**{ $parts }
wendake-score-projected-gaps = +{ $vp } pour les écarts qu’il reste le temps de combler
wendake-score-projected-turtles = +{ $vp } pour les tortues, en moyenne
wendake-score-next = -# Une Guerre maintenant : +{ $war }{ $turtles ->
        [0] {""}
        [one] {" "}et une tortue
       *[other] {" "}et { $turtles } tortues
    }. Un Rituel : +{ $sets }, hors rappels et bonus.
wendake-score-tie-tracks = La somme des quatre pistes départage : { $first } contre { $second }.
wendake-score-tie-resources = Les ressources en réserve départagent : { $first } contre { $second }.

## The board as text

wendake-board-mover = Au tour de : { $name }. Ordre du tour : { $order }.
wendake-board-round = Tour { $round } sur 4. Ordre de la prochaine manche, pour l’instant : { $order }.
wendake-board-task = En cours : { $task }.
wendake-board-left = Reste à utiliser : { $count }.
wendake-board-pending = Reste à jouer sur la tuile : { $actions }.
wendake-board-pairs = Duos de pistes, dont la plus faible compte : { $pairs }.
wendake-board-tribe = - Tribu proposée : { $tribe }. Départ : { $goods }. À chaque manche : { $ability }.
wendake-board-player =
    Score : { $score }. Pistes : { $tracks }.
    Réserve : { $goods }.
    Village { $home } (plantation : { $field }) : { $village }.
    Grande maison : { $longhouse }.
    Canoës : { $canoes } sur les lacs, { $reserve } en réserve. Jeton Échange de tuile { $swap ->
        [yes] disponible
       *[no] utilisé
    }.
wendake-board-row = Grille, rangée { $row }. { $cells }.
wendake-board-cell-empty = Case { $cell } : vide
wendake-board-cell-front = au recto : { $tile }
wendake-board-cell-marker = jeton posé
wendake-board-cell-fire = marqueur Feu
wendake-board-cell-open = jouable
wendake-board-departed = Tuiles sorties de la grille : { $tiles }.
wendake-board-set-aside = Tuiles écartées : { $tiles }.
wendake-board-ability = - { $name }, pouvoir { $used ->
        [yes] utilisé
       *[no] disponible
    } : { $ability }.
wendake-board-masks = Cartes Masque en main : { $count } (connues : { $seen }). Montrées : { $shown }.
wendake-board-turtles = Tortues : { $turtles }.
wendake-board-map = ### Carte : { $name }
wendake-board-territory = - { $id }, { $name }, à côté de { $neighbours } : { $contents }.
wendake-board-village = village ({ $name })
wendake-board-free = libre
wendake-board-piece = { $piece ->
        [woman] Femme
        [hunter] Chasseur
       *[scout] Éclaireur
    } ({ $name })
wendake-board-guards = { $count ->
        [one] 1 Garde
       *[other] { $count } Gardes
    } ({ $name })
wendake-board-level =
    ### Tuiles Progrès de niveau { $level }
    Prix : { $price }. Chacune rapporte { $points }, et :
wendake-board-display = ### Tuiles Action avancée de niveau { $level } ({ $count } dans la pile)
wendake-board-ceremony =
    ### Cérémonie des masques
    Pioche : { $deck }. Défausse : { $discard }, avec au sommet : { $top }.
wendake-board-combination = - { $name } : { $points }, { $free ->
        [0] complet
        [one] 1 place libre
       *[other] { $free } places libres
    }
wendake-board-stacks =
    ### Tortues restantes
    { $stacks }
