## The rulebook: each topic's text, and its `.title`

glenmore-topic-overview = Vous dirigez un clan écossais. À chaque tour, vous prenez une tuile sur la piste et l’ajoutez à votre aire de jeu, où elle réveille ses voisines : elles produisent des ressources, distillent du whisky ou échangent vos biens contre des points de victoire (PV).
    Trois décomptes récompensent votre avance en whisky, en chefs de clan et en lieux spéciaux. À la fin, chaque pièce vaut 1 PV, et chaque tuile de plus que la plus petite aire de jeu vous en coûte 3. Le meilleur total l’emporte.
    .title = Comment jouer
glenmore-topic-turn = C’est toujours au dernier pion de la piste de jouer.
    1. **Prenez** une tuile que vous pouvez payer et poser.
    2. **Payez** son coût, avec vos ressources ou en achetant à l’entrepôt.
    3. **Posez**-la, et recevez sa prime et sa carte.
    4. **Activez**-la, ainsi que ses voisines, dans l’ordre de votre choix.
    5. **Déplacez** ou promouvez des membres de clan.
    6. **Confirmez** : de nouvelles tuiles sont piochées.
    Vous pouvez vendre à tout moment. Le panneau paie au plus juste et ramasse les gains gratuits ; pour tout décider vous-même, touchez « Payer et activer à la main » avant de prendre une tuile.
    .title = Le tour de jeu
glenmore-topic-track = Votre pion peut sauter sur n’importe quelle tuile devant lui. Le dernier pion de la piste joue toujours : un petit pas peut vous offrir plusieurs tours de suite, un grand bond vous fait attendre.
    Après chaque tour, les tuiles dépassées par tout le monde sont défaussées, et d’autres sont piochées à l’avant.
    On ne passe pas. Si vous ne pouvez prendre aucune tuile, vous avancez sur celle de votre choix et la défaussez, sans rien gagner.
    .title = La piste et l’ordre du tour
glenmore-topic-die = À 2 ou 3, un dé parcourt la piste. Ses faces sont 1, 1, 1, 2, 2 et 3. Quand il est dernier, on le lance : il avance d’autant de tuiles (les pions ne comptent pas) et défausse celle où il s’arrête.
    Il ne possède rien et ne participe pas aux décomptes, mais les tuiles piochées après son déplacement peuvent en déclencher un.
    .title = Le dé
glenmore-topic-placing = Une nouvelle tuile demande une case vide qui :
    - touche l’une de vos tuiles par un côté ;
    - est voisine d’un membre de clan, par le côté ou par le coin ;
    - respecte chaque bord qu’elle touche : route contre route, rivière contre rivière, bord nu contre bord nu.
    Vous n’avez qu’une route, d’ouest en est, et qu’une rivière, du nord au sud. Toutes deux traversent votre village de départ et s’allongent par les deux bouts. Une tuile ne se tourne ni ne se déplace.
    .title = Poser une tuile, routes et rivières
glenmore-topic-activation = Vous pouvez activer la nouvelle tuile et ses voisines, coins compris : une fois chacune, dans l’ordre de votre choix, sans aucune obligation.
    - Forêts, carrières, champs, pâturages et prés **produisent** bois, pierre, céréale, bétail et mouton. Une tuile porte 3 ressources au plus.
    - Les distilleries transforment 1 céréale en 1 whisky.
    - Les tuiles beiges donnent des PV : les tavernes sans contrepartie, les autres en **échange** de ressources.
    - Villages et châteaux donnent du **déplacement**.
    Vous payez avec les ressources de n’importe laquelle de vos tuiles, même tout juste produites{ $rules ->
    [sheet] , mais sans pouvoir en acheter.
   *[other] , ou en les achetant à l’entrepôt.
}
    .title = Activer : produire, distiller, échanger
glenmore-topic-warehouse = Chaque ressource a sa ligne de trois cases, à 1, 2 et 3 pièces.
    - Pour **acheter**, vous remplissez la case vide la moins chère : le prix monte. Une ligne pleine ne vend plus rien. Vous n’achetez que ce que vous dépensez aussitôt, { $rules ->
    [sheet] et seulement pour payer une tuile.
   *[other] pour une tuile, un échange ou une distillerie.
}
    - Pour **vendre**, vous prenez les pièces de la case pleine la plus chère : le prix baisse. Une ligne vide ne paie rien. Vous pouvez vendre à tout moment de votre tour.
    Le whisky n’est pas une ressource : il ne s’achète ni ne se vend.
    .title = L’entrepôt : acheter et vendre
glenmore-topic-movement = Chaque village ou château apporte un membre de clan. { $rules ->
    [sheet] Si vous activez au moins une tuile grise, vous recevez 1 point de déplacement par tuile grise de votre aire de jeu.
   *[other] Chaque tuile grise activée donne 1 point de déplacement.
} Ces points se dépensent après les activations ; le reste est perdu.
    - 1 point **déplace** un membre vers une tuile voisine, par le côté ou par le coin. On ne construit qu’à côté d’un membre.
    - 1 point **promeut** un membre : il quitte l’aire de jeu pour de bon et compte comme chef de clan à chaque décompte.
    Votre dernier membre ne peut être promu qu’à votre dernier tour.
    .title = Membres et chefs de clan : déplacer, promouvoir
glenmore-topic-cards = Les châteaux, les lochs et l’abbaye sont des lieux spéciaux. En poser un vous donne sa carte jusqu’à la fin de la partie. Une carte agit aussitôt, à chaque tour, à chaque décompte ou en fin de partie, et compte toujours pour votre avance en cartes.
    Les bérets figurant sur certaines cartes comptent comme des chefs de clan. Cherchez un lieu par son nom pour lire sa carte.
    .title = Lieux spéciaux, cartes et bérets
glenmore-topic-scoring = Un décompte a lieu quand la dernière tuile de la pile 1, 2 ou 3 arrive sur la piste. Trois totaux sont comparés, chacun au plus bas de la table : le **whisky**, les **chefs de clan** avec les bérets, et les **cartes**.
    - Avance de 1 : 1 PV
    - Avance de 2 : 2 PV
    - Avance de 3 : 3 PV
    - Avance de 4 : 5 PV
    - Avance de 5 ou plus : 8 PV
    Rien n’est dépensé : tout compte de nouveau la fois suivante.
    .title = Les trois décomptes
glenmore-topic-end = La partie s’arrête dès que la dernière tuile est piochée, avec le troisième décompte. Ensuite :
    - vous ajoutez les PV de vos cartes de fin de partie ;
    - vous ajoutez 1 PV par pièce ;
    - vous perdez 3 PV par tuile de plus que la plus petite aire de jeu.
    Le meilleur total l’emporte. En cas d’égalité, les ressources restantes départagent ; sinon, la victoire est partagée. Le panneau vous signale votre dernier tour.
    .title = Fin de partie et victoire
glenmore-topic-rule-sets = { $rules ->
    [sheet] Cette partie suit la fiche express.
   *[other] Cette partie suit les règles publiées.
} La fiche express s’écarte des règles publiées sur quatre points :
    - **Déplacement** : activer une tuile grise donne 1 point par tuile grise possédée, au lieu de 1 par tuile activée.
    - **Épicier** : les 3 ressources doivent être différentes.
    - **Tavernes** : elles rapportent une seule fois, à la pose, et non à chaque activation.
    - **Achats** : seulement pour payer une tuile, jamais pour une activation.
    .title = Règles publiées et fiche express
glenmore-topic-notation = Les tuiles de la piste portent une lettre, `A` étant la plus en arrière. Les cases se comptent depuis votre village de départ, `départ` : `n1e2` est à 1 au nord et 2 à l’est ; `s` est le sud, `o` l’ouest.
    Vous pouvez taper un tour entier avec `/jouer`, en séparant les actions par des points-virgules :
    `prendre B; poser n1; activer e1 2 moutons; vendre bois; déplacer n1; confirmer`
    Chaque action est aussi une commande, comme `/glenmore prendre`, qui suggère ce qui est permis.
    Dans les menus : { glenmore-emoji-key }.
    .title = Cases, commandes et tours tapés

## A tile's entry

glenmore-entry-stack = { $stack ->
    [start] Une par personne au départ
   *[other] Pile { $stack }
}
glenmore-entry-plain = sans route ni rivière
glenmore-entry-copies = { $n } exemplaires
