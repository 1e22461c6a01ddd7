## What was typed

wendake-refused = Ce coup n’est pas possible pour l’instant.
wendake-refused-unreadable = « { $text } » n’est pas une étape de Wendake. `/règles sujet:notation` en donne la liste.
wendake-refused-unknown-choice = Rien ici ne s’appelle « { $text } ».
wendake-refused-ambiguous-choice = « { $text } » peut désigner plusieurs choix : { $options }. Précisez votre choix.
wendake-refused-too-far = { $territory } est trop loin de { $origin } : il vous reste { $count } pas.

## The turn

wendake-refused-game-over = La partie est terminée.
wendake-refused-wrong-phase = Pas maintenant : { $phase ->
        [tribes] choisissez d’abord une tribu.
        [restore] c’est la mise à jour. Prenez une tuile Action avancée, ou gardez vos trois tuiles.
       *[turns] c’est un tour ordinaire, qui se joue avec un jeton Action.
    }
wendake-refused-tribe-not-offered = La tribu { $tribe } n’est pas proposée. Choisissez parmi { $tribes }.
wendake-refused-tile-not-offered = La tuile { $tile } n’est pas proposée. Prenez-en une parmi celles qui sont visibles.
wendake-refused-tile-not-departed = La tuile { $tile } n’est pas sortie de votre grille. Écartez l’une des trois tuiles sorties.
wendake-refused-marker-first = Posez d’abord votre jeton Action, sur une tuile ou sur la piste d’ordre du tour.
wendake-refused-marker-placed = Le jeton de ce tour est déjà posé. Tant que rien n’est confirmé, vous pouvez revenir en arrière pour le déplacer.
wendake-refused-order-taken = Vous avez déjà pris place sur la piste d’ordre du tour pendant cette manche.
wendake-refused-grid-full = Votre ligne est complète. Le dernier jeton de la manche va sur la piste d’ordre du tour.
wendake-refused-cell-taken = Un jeton occupe déjà la case { $cell } : sa tuile ne peut plus être jouée ni échangée pendant cette manche.
wendake-refused-not-in-line = Vos trois jetons doivent être alignés. Cases encore jouables : { $cells }.
wendake-refused-line-closed = La ligne qui passe par la case { $cell } est fermée par votre marqueur Feu, en case { $fire }.
wendake-refused-fire-used = Votre marqueur Feu est déjà posé pour cette manche.
wendake-refused-fire-barred = La case { $cell } doit terminer votre ligne : le Feu ne peut pas y aller.
wendake-refused-swap-used = Votre jeton Échange de tuile a déjà servi : il ne vaut qu’une fois par partie.
wendake-refused-same-cell = Indiquez deux cases différentes.
wendake-refused-action-under-way = Terminez d’abord { $stage }, ou arrêtez-vous là.
wendake-refused-nothing-to-skip = Il ne reste aucune action à passer. Confirmez pour terminer votre tour.
wendake-refused-nothing-under-way = Aucune action n’est en cours.
wendake-refused-action-not-offered = L’action { $action } ne fait pas partie de celles qui vous restent ce tour-ci.
wendake-refused-action-not-next = Sur cette tuile, l’action { $next } précède l’action { $action }. Jouez-la ou passez-la d’abord.

## The map

wendake-refused-unknown-territory = Cette carte n’a pas de territoire { $territory }.
wendake-refused-unknown-area = Le territoire { $territory } n’a pas de zone { $area }.
wendake-refused-lake = Un Garde ne traverse pas les lacs ({ $lake }). Faites le tour.
wendake-refused-no-guard = Vous n’avez pas de Garde en { $territory }. Un Éclaireur ne se déplace plus.
wendake-refused-not-adjacent = { $territory } ne touche pas { $origin }. Un pas mène à un territoire voisin.
wendake-refused-foreign-village = { $territory } est un village adverse : personne d’autre n’y entre.
wendake-refused-deed-in-village = Au village, un Garde ne fait que monter la garde : il faut en sortir pour devenir Éclaireur ou combattre.
wendake-refused-area-taken = La zone { $area } du territoire { $territory } est occupée. Un Éclaireur a besoin d’une zone libre.
wendake-refused-no-target = Il n’y a pas de pion adverse de ce genre à attaquer en { $territory }.
wendake-refused-protected = Un Garde adverse ({ $owner }) protège ce pion en { $territory }. Combattez d’abord le Garde.
wendake-refused-no-scout = Vous n’avez pas d’Éclaireur sur la zone { $area } du territoire { $territory }.
wendake-refused-not-in-village = Votre village n’a plus de { $native ->
        [woman] Femme
        [hunter] Chasseur
       *[warrior] Guerrier
    }. Un Rituel y rappelle des natifs.
wendake-refused-not-in-longhouse = Votre grande maison n’a pas assez de { $native ->
        [woman] Femmes
        [hunter] Chasseurs
       *[warrior] Guerriers
    } : elle en compte { $have }.
wendake-refused-too-many-natives = Vous pouvez rappeler au plus { $most ->
        [one] 1 natif
       *[other] { $most } natifs
    }.

## Masks

wendake-refused-draw-first = Prenez d’abord une carte Masque, dans la pioche ou dans la défausse.
wendake-refused-already-drawn = Vous avez déjà pris la carte de cette cérémonie. Montrez une combinaison, ou arrêtez-vous là.
wendake-refused-no-card = La { $source ->
        [deck] pioche
       *[discard] défausse
    } n’a plus de carte à donner.
wendake-refused-unknown-combination = La cérémonie ne compte pas de combinaison « { $combination } ».
wendake-refused-own-combination = Votre marqueur est déjà sur « { $combination } ». Montrez une autre combinaison.
wendake-refused-combination-taken = « { $combination } » n’a plus de place tant qu’un marqueur ne la quitte pas.
wendake-refused-wrong-pattern = Ces cartes ne forment pas la combinaison « { $combination } ».
wendake-refused-cards-too-few = Vos cartes ne le permettent pas encore.
wendake-refused-cards-missing = Il vous manque des cartes : { $kinds }.

## Trade and abilities

wendake-refused-smallpox-first = Vous avez fait du troc : la carte de variole passe d’abord. Confirmez pour la retourner.
wendake-refused-lose-first = La variole a frappé : choisissez d’abord le natif qui part dans la grande maison.
wendake-refused-not-a-resource = Un castor n’est pas une ressource. Tannez-le d’abord pour obtenir du cuir.
wendake-refused-same-resource = Les ressources doivent être différentes, or celle-ci figure deux fois : { $good }.
wendake-refused-goods-missing = Il vous manque { $goods }.
wendake-refused-no-exchange-left = Il ne reste aucun échange : chaque canoë sur un lac en permet un.
wendake-refused-trade-part-over = Il est trop tard pour { $part ->
        [barter] le troc
        [smallpox] la carte de variole
       *[progress] acheter une tuile
    }. Un Commerce suit cet ordre : troc, variole, une tuile Progrès, Économie.
wendake-refused-no-barter = Sans troc, il n’y a pas de carte de variole à retourner.
wendake-refused-no-skull = Aucun crâne n’est sorti : vous ne perdez personne.
wendake-refused-not-for-sale = La tuile { $tile } n’est pas en vente. Choisissez une tuile Progrès encore présente.
wendake-refused-wrong-vegetables = Pour acheter { $tile }, { $count ->
        [0] n’indiquez aucun légume
        [one] indiquez 1 légume au choix
       *[other] indiquez { $count } légumes au choix
    }.
wendake-refused-too-many-resources = L’Économie accepte au plus { $most ->
        [one] 1 ressource
       *[other] { $most } ressources
    }.
wendake-refused-ability-not-owned = Vous ne possédez pas ce pouvoir : { $ability }.
wendake-refused-ability-automatic = Le pouvoir « { $ability } » se déclenche tout seul, dès qu’il le peut dans la manche.
wendake-refused-ability-used = Ce pouvoir a déjà servi. Il revient à la prochaine manche.
wendake-refused-ability-no-effect = Le pouvoir « { $ability } » n’aurait aucun effet maintenant : il reste disponible.
