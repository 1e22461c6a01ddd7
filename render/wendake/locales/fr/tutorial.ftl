wendake-lesson-marker-1 = Vous avez { $years } manches pour progresser sur quatre pistes, en deux duos : **{ $pair1 }**, **{ $pair2 }**. Seule la plus faible de chaque duo compte. Vos actions sont les neuf tuiles de l’image.
wendake-lesson-marker-2 = Vos trois tuiles de la manche doivent être **alignées** : le menu en propose donc moins. Chaque choix indique ce qu’il vous rapporterait.
wendake-lesson-marker-3 = Une seule case termine votre ligne. À l’avenir, pensez aux trois tuiles avant de poser le premier jeton d’une manche.
wendake-lesson-try = 👉 Essayez **{ $cell } · { $tile }**.
wendake-lesson-order = À chaque manche, un jeton va sur la piste d’**ordre du tour**. Plus vous l’y posez tôt, plus tôt vous choisirez votre nouvelle tuile et jouerez à la manche suivante.
wendake-lesson-second-year = Les tuiles jouées montrent maintenant le **Rituel**, qui rapporte d’autant plus que votre village est peuplé. Dernier conseil : avancez au même rythme en **{ $pair1 }**, et de même en **{ $pair2 }**. `/règles` explique chaque tuile.
wendake-lesson-move =
    Vos Guerriers quittent le village en Gardes. Envoyez-en un sur une plantation comme **Éclaireur** : à la fin du Déplacement, une Femme le remplace, et vos récoltes augmentent.
    👉 Choisissez un légume dans le premier menu.
wendake-lesson-move-on = Utilisez les pas qui restent. Un Éclaireur sur un autre légume varie votre récolte. Un **Garde** resté debout protège vos pions, et rapporte des points à la Guerre.
wendake-lesson-action = Cette action ne demande aucun choix. La Guerre donne aussi des **tortues**, points secrets de fin de partie, dès que vous avez assez de plantations, de zones de chasse ou de canoës.
wendake-lesson-trade =
    Le **Commerce** change vos biens en points (🟫 est le cuir). Une tuile Progrès rapporte des points et vous aide à chaque manche ; chaque ressource différente qui reste vaut 1 point d’Économie.
    👉 Achetez une tuile si possible, puis confirmez.
wendake-lesson-smallpox = Le troc a son risque : une carte est retournée, et un crâne coûte un natif à votre village. On ne revient pas sur une carte retournée : il faut donc **confirmer**.
wendake-lesson-lose = Pas de chance. Cédez le type de natif le plus nombreux : un Rituel pourra le rappeler.
wendake-lesson-buy = La ligne marquée ✅ annonce ce que ferait **Confirmer**. Pour garder des ressources, choisissez plutôt dans les menus.
wendake-lesson-mask =
    Chaque **Cérémonie des masques** ajoute une carte à votre main secrète. Vous les gardez toutes : vos combinaisons grandissent au fil de la partie.
    👉 Prenez-en une avec un bouton vert.
wendake-lesson-show = La meilleure combinaison vous est proposée. Votre marqueur y occupe une place jusqu’à la fin de la manche.
wendake-lesson-fire = Le **Feu sacré** joue une tuile hors de votre ligne, sans que celle-ci soit retournée.
wendake-lesson-ritual = Un **Rituel** rapporte 1 point par lot Femme, Chasseur et Guerrier de votre village. Les natifs partis travailler vous coûtent donc des points ici.
wendake-lesson-end-first =
    L’image montre le résultat de votre tour. Rien n’est encore joué : **Retour** annule un choix.
    👉 Appuyez sur **Confirmer**, et l’ordinateur vous répond.
wendake-lesson-end = Tout ce qui ne demandait aucun choix est fait, comme l’indique le résumé. 👉 **Confirmez**.
wendake-lesson-detour = Explorez sans crainte : **Retour** vous ramène où vous étiez.
wendake-lesson-restore =
    La manche est finie. Votre grille est descendue, et trois tuiles en sont sorties. Une **tuile avancée** offre plusieurs actions pour un seul jeton : l’échange vaut presque toujours la peine.
    👉 Prenez celle qui vous plaît.
wendake-lesson-set-aside = Écartez la tuile qui vous manquera le moins, par exemple celle dont l’action figure aussi sur la nouvelle.
