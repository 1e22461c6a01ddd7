## La page de la démo

demo-title = Démo de Longtable
demo-note = démo hors ligne, sur simcord
demo-as = Vous êtes
demo-private = Visible de vous uniquement
demo-channel = jeux-de-société
demo-welcome =
    ## Bienvenue sur Longtable
    Voici le vrai bot, dans une imitation de Discord qui tourne sur votre ordinateur. Au départ, vous êtes { $name }.
    1. Appuyez sur un bouton **Jouer** ci-dessous pour ouvrir une table, ou sur **Apprendre** pour un tutoriel de cinq minutes.
    2. Ajoutez un adversaire dans **Ordinateurs…**, ou changez de personne avec **Vous êtes**, en haut, et appuyez sur **Rejoindre**.
    3. Appuyez sur **Lancer**, puis sur **Jouer** sous le plateau, en étant la personne dont c’est le tour.

    Tapez `/` pour voir les commandes : `/aide` dit ce que vous pouvez faire, et `/partie abandonner` libère la table.
    -# Les fils et les messages privés ne s’affichent pas ici. Les parties sont oubliées à l’arrêt de la démo.
