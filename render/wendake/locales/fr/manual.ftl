## The rulebook's chapters

wendake-rule-overview =
    Vous guidez une nation des Grands Lacs pendant { $years } manches, et progressez sur quatre pistes : **Économie, Guerre, Rituel et Masque**. Elles vont par deux, et seule la **plus faible** de chaque duo compte. Tout est affaire d’équilibre.

    À chaque manche, vous jouez quatre tours. Trois activent des tuiles Action **alignées** dans votre grille de 3 × 3 ; l’autre fixe votre place à la manche suivante. Entre deux manches, les tuiles jouées passent côté Rituel, la grille descend, et vous pouvez prendre une tuile plus forte.

    Envoyez vos Guerriers gagner des plantations et des zones de chasse. Elles nourrissent votre Commerce, et valent des tortues à la Guerre.
    .title = Vue d’ensemble
wendake-rule-turn =
    À votre tour, posez l’un de vos quatre jetons Action. Dans l’ordre de votre choix :
    - **Trois vont sur votre grille**, et doivent former une rangée, une colonne ou une diagonale. Le premier va n’importe où, le deuxième dans son alignement, le troisième sur la case qui reste.
    - **Un va sur la piste d’ordre du tour**, à la première place libre. Ce sera votre place à la manche suivante.

    Jouez ensuite les actions de la tuile, dans l’ordre indiqué. Aucune n’est obligatoire.

    Les **gestes gratuits** se font avant, entre ou après vos actions, jamais au milieu de l’une d’elles : remplacer un Éclaireur, utiliser un pouvoir, ou dépenser le **jeton Échange de tuile**. Une fois par partie, il intervertit deux de vos tuiles sans jeton. Inutilisé, il vaut { $swap }.
    .title = Un tour : ligne, ordre du tour, jeton Échange
wendake-rule-scoring =
    La partie s’achève après la manche { $years }. Alors :
    - Les tortues sont révélées. Leurs points de piste s’ajoutent en premier.
    - Chaque **duo de pistes** rapporte la plus faible de ses deux valeurs. Une piste s’arrête à { $top }.
    - Les tortues ajoutent leurs points de victoire (PV).
    - Un jeton Échange de tuile inutilisé ajoute { $swap }.

    Le plus haut total l’emporte. À égalité, on compare la somme des quatre pistes, puis les ressources en réserve.
    .title = Fin de partie et score
wendake-rule-pieces =
    Vos **natifs** sont les Femmes, qui cultivent les plantations, les Chasseurs, qui occupent les zones de chasse, et les Guerriers. Sur la carte, un Guerrier est **Garde** (debout) ou **Éclaireur** (couché sur une zone).

    Votre **village** compte au départ { $village }. Votre **grande maison** abrite { $longhouse }, qui attendent qu’un Rituel les rappelle.

    Hors des villages, un territoire a des zones numérotées, d’un pion chacune : A1 est la zone 1 du territoire A.

    Les biens : { $goods }. Les cinq premiers sont des **ressources**, dont trois légumes. Un castor ne sert qu’à être tanné.
    .title = Natifs, ressources et carte
wendake-rule-combat =
    Un Garde qui se déplace peut attaquer, sans jamais y être tenu. On ne se défend pas, et le combat ne rapporte aucun point.
    - **Combattre** un Garde ou un Éclaireur adverse : les deux Guerriers rentrent dans leur grande maison.
    - **Déloger** une Femme ou un Chasseur adverse : ce natif rentre dans sa grande maison, et votre Garde devient Éclaireur sur la zone.

    Un seul Garde **protège** tous les Éclaireurs, Femmes et Chasseurs de son camp dans le territoire : il faut le combattre d’abord. On n’entre pas dans un village adverse.
    .title = Combat et protection
wendake-rule-turtles =
    Une action Guerre vous donne une tortue de chaque pile dont vous atteignez le nombre, une seule fois par pile dans la partie. Rien n’est dépensé. Les piles : { $stacks }.

    { $rules ->
        [sheet] On compte vos Femmes sur la carte, vos Guerriers sur la carte et vos canoës sur les lacs. Le village fait partie de la carte.
       *[published] On compte les plantations de vos Femmes, les zones de chasse de vos Chasseurs et vos canoës sur les lacs. Le village vaut une plantation et une zone de chasse.
    }

    Personne d’autre ne voit ce que rapportent vos tortues. Elles comptent en fin de partie.
    .title = Tortues
wendake-rule-abilities =
    Chaque tuile Progrès, et chaque tribu unique, a un pouvoir qui sert **une fois par manche**, dès que vous l’avez.

    La plupart sont des gestes gratuits : des biens, des échanges sans variole, des natifs rappelés, des cartes Masque, ou une action entière sans jeton. Les bonus et les protections contre la variole se déclenchent seuls, à la première occasion de la manche.

    Un pouvoir inutilisé ne se reporte pas.
    .title = Tuiles Progrès, tribus et pouvoirs
wendake-rule-restore =
    Après chaque manche, sauf la dernière :
    - La piste d’ordre du tour donne le nouvel ordre.
    - Les trois tuiles portant un jeton Action **se retournent** : une action passe côté Rituel, un Rituel redevient action.{ $rules ->
        [sheet] { $version ->
            [1] {""}
           *[other] {" "}Un Rituel sous votre marqueur Feu redevient action lui aussi.
        }
       *[published] {""}
    }
    - Votre grille **descend**, et la rangée du bas en sort.
    - Dans le nouvel ordre, vous pouvez écarter l’une de ces trois tuiles contre une **tuile Action avancée**. { $rules ->
        [sheet] La tuile écartée quitte la partie.
       *[published] Vous pouvez aussi reprendre une tuile écartée plus tôt.
    }
    - Les trois tuiles, mélangées, forment la rangée du haut, côté action.
    - Les marqueurs Masque quittent la cérémonie, et les pouvoirs redeviennent disponibles.

    Les tuiles de niveau 2 entrent en jeu après la mise à jour de la manche { $change }.
    .title = Mise à jour et tuiles avancées
wendake-rule-secrets =
    Personne d’autre ne voit vos cartes Masque en main ni le gain de vos tortues : `/wendake main` vous les montre. La pioche et les piles sont cachées pour tout le monde. Le reste est public, et le score en cours ignore les tortues.

    Une étape qui retourne une carte ou prend une tortue demande une confirmation, et on ne revient pas dessus.
    .title = Ce qui est secret
wendake-rule-controls =
    Pour vous épargner des clics, le panneau suit des règles fixes :
    - Les pouvoirs qui donnent des biens ou un canoë s’appliquent avec votre premier choix.
    - Les actions sans choix se jouent aussitôt.
    - À la fin d’un Déplacement, vos Éclaireurs sont remplacés, sans envoyer la dernière Femme ni le dernier Chasseur du village.
    - Confirmer joue la ligne marquée ✅ : la meilleure combinaison, le meilleur Rituel, ou le plus d’Économie.

    Pour faire autrement, choisissez dans les menus, ou revenez en arrière et passez en **Pas à pas**, où rien n’est ajouté.
    .title = Ce que le panneau fait pour vous
wendake-rule-notation =
    `/jouer tour:` accepte un tour entier : des étapes séparées par des points-virgules, puis `confirmer`. Chaque étape est une commande `/wendake` suivie de son choix, comme dans `{ wendake-turn-example }`, ou bien la notation exacte, qui est en anglais :
    - `mark 5`, `order`, `fire 4`
    - `canoe`, `harvest`, `hunt`, `tan`, `fish`, `war`
    - `move V1 A`, `move V1 A scout 1`, `act A drive 1`, `act A fight scout 1`, `act A fight guard 2` (deuxième siège)
    - `draw deck`, `draw discard`, `show pair sun sun`
    - `barter corn fish`, `smallpox`, `lose hunter`, `buy p10 corn beans`, `pay corn fish`
    - `ritual woman hunter`
    - `replace A 1`, `use p10`, `recruit woman`, `swap 1 3`
    - `skip` (passer une action), `done` (l’arrêter), `end`
    - `take a09 harvest`, `keep`, `tribe odawa`
    .title = Notation
wendake-rule-rule-sets =
    { wendake-components-note }

    { wendake-option-rules-help }
    .title = Versions des règles et matériel maison

## The actions

wendake-rule-canoe = Posez un canoë de votre réserve sur un lac ; vous en avez { $canoes } en tout. Chaque canoë sur un lac pêche un poisson, permet un troc lors d’un Commerce, et compte pour les tortues. On ne perd jamais un canoë.
    .brief = posez un canoë sur un lac.
wendake-rule-move =
    Répartissez les pas de la tuile entre vos Gardes. Un pas mène à un territoire voisin, jamais sur un lac ni dans un village adverse. En arrivant, le Garde peut agir gratuitement ; sur place, agir coûte un pas.
    - **Devenir Éclaireur :** il se couche sur une zone libre, et ne bouge plus.
    - **Combattre** ou **déloger** un pion adverse (voir Combat).

    Sinon il reste Garde : il protège vos pions et compte pour la Guerre.

    {"*"}*Remplacer un Éclaireur** est gratuit, une fois le Déplacement fini : une Femme (plantation) ou un Chasseur (zone de chasse) vient du village, et le Guerrier y rentre.
    .brief = répartissez autant de pas entre vos Gardes, qui peuvent devenir Éclaireurs ou attaquer.
wendake-rule-harvest = Gagnez un légume par plantation occupée par l’une de vos Femmes. Celle du village en donne un seul, quel que soit le nombre de Femmes. Un Éclaireur ne produit rien.
    .brief = un légume par plantation occupée par vos Femmes.
wendake-rule-hunt = Gagnez un castor par zone de chasse occupée par l’un de vos Chasseurs. Le village en donne un seul, quel que soit le nombre de Chasseurs. Un castor ne sert qu’une fois tanné.
    .brief = un castor par zone de chasse occupée par vos Chasseurs.
wendake-rule-tan = Transformez chacun de vos castors en un cuir.
    .brief = chaque castor devient un cuir.
wendake-rule-fish = Gagnez un poisson par canoë sur un lac.
    .brief = un poisson par canoë sur un lac.
wendake-rule-war = Prenez toutes les **tortues** auxquelles vous avez droit (voir Tortues). Marquez ensuite 1 point de Guerre par territoire où vous avez plus de Gardes que chaque adversaire, village compris. Les Éclaireurs ne comptent pas, et personne ne se bat.
    .brief = prenez des tortues, et marquez chaque majorité de Gardes.
wendake-rule-mask =
    Prenez une carte Masque dans la pioche ou au sommet de la défausse, où une nouvelle est alors retournée. Il y en a { $cards }, de ces familles : { $kinds }.

    Vous pouvez ensuite montrer une combinaison, y poser votre marqueur et la marquer sur la piste Masque : { $combinations }.

    { $rules ->
        [sheet] Une combinaison qui porte un marqueur n’est pas disponible.
       *[published] Il y faut une place libre, et votre marqueur ne doit pas déjà s’y trouver.
    } Vous gardez les cartes, qui pourront resservir. Les marqueurs sont retirés en fin de manche.
    .brief = prenez une carte, et marquez une combinaison.
wendake-rule-trade =
    Dans cet ordre, chaque étape étant facultative :
    {"*"}*Troc.** Pour chaque canoë sur un lac, échangez une ressource contre une autre. Après un troc, retournez une carte pour la **variole** : un crâne ({ $skulls } cartes sur { $cards }) envoie un natif de votre choix du village à la grande maison.
    {"*"}*Progrès.** Achetez une tuile (🌱 : légume au choix) :
    { $prices }
    {"*"}*Économie.** Dépensez jusqu’à { $economy } ressources différentes : chacune rapporte 1 point d’Économie.
    .brief = troquez, achetez une tuile Progrès, et dépensez des ressources pour l’Économie.
wendake-rule-price = - Niveau { $level } : { $price }, pour +{ $economy } Économie et +{ $points } sur la piste de la tuile
wendake-rule-fire =
    Posez votre marqueur Feu sur une autre tuile de votre grille, et jouez sa face visible. Elle ne doit ni porter de jeton, ni être nécessaire à votre ligne : aucune tuile ne sert deux fois par manche. Si le Feu reçoit votre premier jeton, votre ligne ne pourra pas passer par sa cible.

    { $rules ->
        [sheet] { $version ->
            [1] La cible n’est pas retournée en fin de manche.
           *[other] En fin de manche, une cible côté action n’est pas retournée, et une cible côté Rituel redevient action.
        }
       *[published] La cible n’est pas retournée en fin de manche.
    }
    .brief = jouez une tuile hors de votre ligne.
wendake-rule-ritual = Le Rituel est au verso de chaque tuile Action. Rappelez jusqu’à { $recruits } natifs de la grande maison au village. Marquez ensuite 1 point de Rituel par lot Femme, Chasseur et Guerrier **présent au village**.

## The components

wendake-entry-action = { $level ->
        [0] Une tuile de départ
       *[other] Une tuile Action avancée de niveau { $level }
    }, avec le Rituel au verso.{ $count ->
        [one] {""}
       *[other] {" "}Jouez tout ou partie de ses actions, dans cet ordre :
    }
    .title = Tuile Action : { $name }
wendake-entry-progress =
    Une tuile Progrès de niveau { $level }, qui s’achète lors d’un Commerce.
    {"*"}*Prix :** { $price }.
    {"*"}*Aussitôt :** { $points }.
    .title = Progrès : { $name }
wendake-entry-ability = **Une fois par manche**, { $active ->
        [yes] quand vous le voulez à votre tour
       *[no] automatiquement
    } : { $ability }.
wendake-entry-tribe =
    { $side ->
        [common] La face commune, la même pour tout le monde.
       *[unique] Une face unique, pour les tables qui les choisissent.
    }
    {"*"}*Au départ :** { $goods }.
    .title = Tribu : { $name }
wendake-entry-combination = Montrez { $count ->
        [one] 1 carte
       *[other] { $count } cartes
    } lors d’une Cérémonie des masques, par exemple { $example }, et marquez **{ $points }**. Elle accueille { $spaces ->
        [one] 1 marqueur
       *[other] { $spaces } marqueurs
    }. Les crânes ne comptent pas.
    .title = Combinaison : { $name }
wendake-entry-counted = { $what ->
        [fields-published] plantations occupées par vos Femmes
        [hunting-published] zones de chasse occupées par vos Chasseurs
        [fields-sheet] Femmes sur la carte
        [hunting-sheet] Guerriers sur la carte
       *[canoes] canoës sur les lacs
    }
wendake-entry-turtle = Une action Guerre vous donne l’une de ces tortues, une fois dans la partie, si vous avez au moins { $needs } { $counted }. Elle cache l’un de ces gains :
    .title = Tortue : { $name }
