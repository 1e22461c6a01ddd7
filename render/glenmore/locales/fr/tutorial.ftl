## The tutorial

glenmore-lesson-first-take = Bienvenue dans les Highlands ! Vous avez un village, un membre de clan et 6 pièces. À chaque tour, vous prenez une tuile sur la piste pour agrandir vos terres. Ouvrez le menu et prenez **{ $tile }** : les premières tuiles sont gratuites.
glenmore-lesson-first-place = Une tuile se pose contre l’une des vôtres, près d’un membre de clan. Une route prolonge votre route, une rivière votre rivière. Choisissez une des cases numérotées : `n1` est à 1 au nord de votre village.
glenmore-lesson-first-finish = La nouvelle tuile et ses voisines se sont activées. Votre village a donné un point de déplacement, pour rapprocher un membre de clan de là où vous voulez construire. Rien ne presse : appuyez sur **Confirmer**. D’ici là, **Retour** annule tout choix.
glenmore-lesson-order = Le dernier pion de la piste joue : une tuile proche vous fait vite rejouer, une tuile lointaine vous fait attendre. Le dé joue aussi, et défausse des tuiles. Prenez une autre tuile de production.
glenmore-lesson-neighbours = Une tuile active toutes ses voisines, coins compris : une aire de jeu compacte rapporte davantage. Chaque case indique ce qu’elle donnerait : comparez-les.
glenmore-lesson-selling = Les ressources restent sur leur tuile, 3 au plus. Gardez-les pour payer des tuiles, ou vendez-les à l’entrepôt à tout moment de votre tour. Confirmez quand vous voulez.
glenmore-lesson-costs = Les meilleures tuiles coûtent des ressources. Ce qui vous manque est acheté pour vous à l’entrepôt, au prix indiqué dans le menu. Prenez un village ou un château si possible : chacun apporte un membre de clan. « { button-why-not } » explique les tuiles absentes du menu.
glenmore-lesson-chieftains = À partir de deux membres de clan, un point de déplacement permet d’en **promouvoir** un, qui devient chef de clan. Les chefs rapportent à chacun des trois décomptes, mais ce membre quitte vos terres pour de bon.
glenmore-lesson-points = Place aux points. Bouchers et foires échangent des ressources contre des PV à chaque activation, et les distilleries changent la céréale en whisky. Prenez une de ces tuiles, selon votre production.
glenmore-lesson-trading = Les échanges ne se font jamais tout seuls : choisissez-les dans le menu d’activation, avant tout déplacement. Il indique ce que vous donnez, ce qu’il faut acheter et ce que vous gagnez.
glenmore-lesson-warnings = Avant de confirmer, lisez les lignes ⚠️, s’il y en a : elles signalent ce que vous laisseriez perdre, et l’arrivée d’un décompte.
glenmore-lesson-scorings = Un décompte a lieu chaque fois qu’une pile s’épuise ; le prochain arrive dans { $tiles }. Chaque avance sur le total le plus bas rapporte jusqu’à 8 PV : en whisky, en chefs de clan et en cartes (châteaux, lochs, abbaye).
glenmore-lesson-end = Un dernier point : à la fin, chaque pièce vaut 1 PV, et chaque tuile de plus que la plus petite aire de jeu en coûte 3. Mieux vaut peu de tuiles, mais de bonnes.
glenmore-lesson-discard = Aucune de ces tuiles ne convient à vos terres ou à votre bourse : il faut en défausser une. La prochaine fois, rapprochez un membre de clan des cases libres.
glenmore-lesson-paying = À vous de régler ce point : dans le menu, chaque choix indique ce qu’il coûte et ce qu’il rapporte.
