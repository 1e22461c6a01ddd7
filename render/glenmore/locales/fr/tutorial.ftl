## Lessons, in the panel

glenmore-lesson-first-take = À chaque tour, vous prenez une tuile sur la piste pour l’ajouter à vos terres, votre **aire de jeu**. Prenez **{ $tile }** : elle est gratuite.
glenmore-lesson-first-place = Choisissez une case. Seules celles où cette tuile peut aller sont proposées.
glenmore-lesson-first-finish = Une tuile posée s’active, ses voisines aussi : une forêt, par exemple, produit du bois. Rien ne compte avant **Confirmer**, et **Retour** annule un choix.
glenmore-lesson-order = Le dernier pion de la piste joue : une tuile proche vous fait vite rejouer, une tuile lointaine vous fait attendre. Le dé joue aussi, et défausse des tuiles.
glenmore-lesson-neighbours = Plus une case a de tuiles autour d’elle, plus vous en activez.
glenmore-lesson-selling = Les ressources paient les tuiles et les échanges. Vous pouvez aussi les vendre à l’**entrepôt** contre des pièces, à tout moment de votre tour.
glenmore-lesson-costs = Les bonnes tuiles coûtent des ressources. Ce qui manque s’achète à l’entrepôt. Prenez si possible un village ou un château : il apporte un membre de clan.
glenmore-lesson-chieftains = Un point de déplacement peut aussi **promouvoir** un membre : ce **chef de clan** rapporte, mais quitte vos terres. Il doit en rester un pour construire.
glenmore-lesson-points = Bouchers et foires échangent des ressources contre des PV à chaque activation. Les distilleries changent la céréale en whisky. Prenez-en si possible.
glenmore-lesson-trading = Vous pouvez faire un échange. Il ne se fait jamais tout seul : choisissez-le avant tout déplacement.
glenmore-lesson-warnings = Avant de confirmer, lisez les lignes ⚠️, s’il y en a : elles signalent ce que vous laisseriez perdre, ou l’arrivée d’un décompte.
glenmore-lesson-discard = Quand aucune tuile ne peut être payée et posée, vous en défaussez une. Gardez des pièces, et un membre de clan près des cases libres.
glenmore-lesson-paying = À vous de régler ce point. **Retour** annule tout choix.

## Screens between turns

glenmore-screen-goal =
    ### Comment gagner à Glen More
    Vous dirigez un clan écossais. Qui a le plus de **points de victoire (PV)** à la fin gagne. Ils viennent :
    - des tuiles qui **échangent** vos ressources contre des PV ;
    - de trois **décomptes**, qui récompensent l’avance en whisky, en chefs de clan et en cartes ;
    - de la **fin** : chaque pièce vaut 1 PV, mais chaque tuile de plus que le joueur qui en a le moins en coûte { $penalty }. Chaque tuile doit donc être rentable.

    Vous jouerez { $turns } tours, puis passerez à la suite pour voir qui gagne. Comptez environ 6 minutes.
glenmore-screen-display =
    ### Votre aire de jeu
    Une tuile se pose contre l’une des vôtres, avec un **membre de clan** sur une tuile voisine. Routes et rivières doivent se prolonger.
    Elle s’active, ainsi que toutes ses voisines, coins compris. Chaque village ou château activé donne un **point de déplacement**, qui avance un membre d’une tuile.
glenmore-screen-scorings =
    ### Les trois décomptes
    Des piles de tuiles alimentent la piste. Quand la pile 1, 2 ou 3 s’épuise, un décompte a lieu, et le troisième **termine la partie**. Il compare :
    - le **whisky**, issu des distilleries ;
    - les **chefs de clan** : les membres promus avec un point de déplacement, plus les bérets de vos cartes ;
    - les **cartes** des châteaux, des lochs et de l’abbaye.

    Chaque fois, c’est votre avance sur le **total le plus bas** qui compte. Une avance de 1, 2, 3, 4, ou 5 et plus rapporte { $points } PV. Rien n’est dépensé : tout comptera de nouveau.
glenmore-screen-scoring =
    ### Décompte { $number } sur 3
    La pile { $number } s’est épuisée.
    { $lines }
    En tout : **{ $yours } PV** pour vous, **{ $theirs } PV** pour l’ordinateur.
glenmore-screen-standing = - { $what } : vous { $yours }, l’ordinateur { $theirs }. { $leader ->
    [you] Votre avance de { $lead } vous rapporte { $vp } PV.
    [computer] Son avance de { $lead } lui rapporte { $vp } PV.
   *[nobody] Pas d’avance, pas de PV.
}
glenmore-screen-final =
    ### Le décompte final
    Certaines cartes donnent un bonus, et chaque pièce vaut 1 PV. Chaque tuile de plus que la plus petite aire de jeu en coûte { $penalty }.
    - Vous : { $yours }
    - L’ordinateur : { $theirs }
glenmore-screen-sum = { $before } PV, { $bonuses } pour les cartes, { $coins } pour les pièces, { $size } pour { $tiles } = **{ $total } PV**
