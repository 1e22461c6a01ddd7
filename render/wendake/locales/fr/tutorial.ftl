## Lessons, in the panel

wendake-lesson-marker-1 = Posez un jeton sur une tuile pour jouer son action.
wendake-lesson-marker-2 = Votre deuxième tuile doit être sur la rangée, la colonne ou la diagonale de la première.
wendake-lesson-marker-3 = Une seule case termine votre ligne. À l’avenir, prévoyez les trois dès le début.
wendake-lesson-try = Essayez **{ $cell } · { $tile }**.
wendake-lesson-order = Votre ligne est faite : ce jeton va sur la piste d’**ordre du tour**. Plus tôt vous l’y posez dans une manche, plus tôt vous jouez à la suivante.
wendake-lesson-move = Envoyez un Guerrier sur une plantation comme **Éclaireur**. À la fin du Déplacement, une Femme du village peut le remplacer, et vos récoltes augmentent.
wendake-lesson-move-on = Un Éclaireur sur un autre légume varie votre récolte. Un Guerrier resté debout est un **Garde** : il protège vos pions, et compte à la Guerre.
wendake-lesson-harvest = La **Récolte** donne un légume par plantation où vous avez une Femme, celle du village comprise.
wendake-lesson-hunt = La **Chasse** donne un castor par zone de chasse où vous avez un Chasseur, celle du village comprise.
wendake-lesson-tan = Le **Tannage** change vos castors en cuir, à dépenser au Commerce.
wendake-lesson-canoe = Chaque **canoë** sur un lac donne un poisson à la Pêche, et un troc au Commerce.
wendake-lesson-war = La **Guerre** rapporte 1 point par territoire où vous avez le plus de Gardes. Elle donne aussi les tortues que vous avez méritées.
wendake-lesson-trade = Le **Commerce** rapporte 1 point d’Économie par ressource différente dépensée. Une tuile Progrès rapporte aussi, et aide à chaque manche.
wendake-lesson-barter = Le troc a son risque : une carte est retournée, et un crâne apporte la variole, qui envoie un natif de votre village à la grande maison.
wendake-lesson-exchange = Cette capacité échange des ressources sans canoë, et sans risque de variole.
wendake-lesson-lose = La variole. Cédez le type de natif le plus nombreux : un Rituel pourra le rappeler.
wendake-lesson-buy = Un Commerce permet d’acheter une tuile Progrès, puis de dépenser des ressources : 1 point d’Économie par sorte. Vous gardez le reste.
wendake-lesson-mask = La **Cérémonie des masques** vous donne une carte, puis récompense une combinaison, comme une paire. Vous gardez vos cartes d’une fois sur l’autre.
wendake-lesson-show = Montrez une combinaison, si vous en avez une, pour avancer sur la piste Masque. Vous gardez les cartes.
wendake-lesson-fire = Le **Feu sacré** joue une tuile hors de votre ligne, sans que celle-ci soit retournée.
wendake-lesson-ritual = Un **Rituel** rappelle des natifs de la grande maison, puis rapporte 1 point par lot Femme, Chasseur et Guerrier de votre village.
wendake-lesson-end-first = Rien ne compte avant **Confirmer**, et **Retour** annule un choix qui n’est pas confirmé.
wendake-lesson-end = Appuyez sur **Confirmer** pour finir votre tour.
wendake-lesson-detour = Explorez sans crainte : **Retour** vous ramène où vous étiez.
wendake-lesson-restore = Une **tuile avancée** fait plus pour un seul jeton : l’échange vaut presque toujours la peine. Prenez celle qui vous plaît.
wendake-lesson-set-aside = Écartez la tuile qui vous manquera le moins, par exemple celle dont l’action figure aussi sur la nouvelle.

## Screens between turns

wendake-screen-goal =
    ### Comment gagner à Wendake
    Vous guidez une tribu pendant { $years } manches. À la fin, le plus haut total de **points de victoire (PV)** gagne.
    Vous montez sur quatre pistes, en deux duos : ici **{ $pair1 }**, et **{ $pair2 }**. Seule **la plus faible de chaque duo** donne des PV : 10 et 4 en donnent 4. Équilibrez donc :
    - **Commerce** : de l’Économie, pour des ressources différentes ou une tuile Progrès.
    - **Guerre** : 1 par territoire où vous avez le plus de Gardes.
    - **Rituel** : 1 par lot Femme, Chasseur et Guerrier de votre village.
    - **Cérémonie** : du Masque, pour une combinaison de cartes.

    Vous jouerez une manche, puis passerez à la suite pour voir qui gagne. Comptez environ 6 minutes.
wendake-screen-grid =
    ### Une manche, quatre tours
    À chaque tour, vous posez un jeton. L’un va sur la piste d’**ordre du tour**. Les trois autres jouent des tuiles de votre grille, et doivent former une **ligne** : rangée, colonne ou diagonale, dans n’importe quel ordre.
wendake-screen-map =
    ### La carte
    Debout, vos Guerriers sont des **Gardes**, qui protègent vos pions et attaquent. Sur une zone, ils deviennent **Éclaireurs**, qu’une Femme (plantation) ou un Chasseur peut remplacer. Chacune ajoute un légume à la Récolte ; chacun, un castor à la Chasse.
wendake-screen-masks =
    ### Combinaisons de masques
    La **Cérémonie** vous donne une carte. Montrez alors une combinaison de masques **identiques** (A A) ou **différents** (A B) pour marquer ses points. Vous gardez vos cartes. Il faut une place libre ; toutes se libèrent à chaque manche.
wendake-screen-turtles =
    ### Les tortues
    Jouez la **Guerre** avec au moins { $needs } plantations, { $needs } zones de chasse ou { $needs } canoës sur les lacs : chaque seuil donne une **tortue**, une fois, et les suivants aussi. Secrètes jusqu’à la fin, elles ajoutent alors des PV, et parfois des points de piste.
wendake-screen-restore =
    ### Entre deux manches
    Les trois tuiles marquées **se retournent** : chaque verso est un Rituel. Puis votre grille **descend**, et sa rangée du bas en sort. Vous pouvez échanger l’une des trois contre une **tuile avancée**. Elles reviennent en haut.
wendake-screen-final =
    ### Le décompte final
    Après la manche { $years }, les tortues sont révélées. Chaque duo donne sa piste la plus faible. Le jeton Échange, qui intervertit deux tuiles de votre grille une fois par partie, vaut { $swap } PV s’il n’a pas servi.
    Vous : **{ $yours } PV**
    { $your_lines }
    L’ordinateur : **{ $theirs } PV**
    { $their_lines }
wendake-screen-pair = - { $one } { $first } et { $other } { $second } : { $vp }
wendake-screen-extras = - Tortues : { $turtles }. Jeton Échange : { $swap }
