## Time zones

settings-zone = { $zone }, où il est { $time }
settings-fixed-offset = { $zone }, où il est { $time }. Un décalage fixe ne suit pas l’heure d’été ; une ville, si.
refused-no-such-zone = Je ne connais pas le fuseau « { $zone } ». Tapez une grande ville proche, votre pays ou un décalage comme UTC+2. Rien n’a changé.
refused-ambiguous-zone = « { $zone } » peut désigner plusieurs fuseaux : { $zones }. Tapez l’un d’eux, ou une grande ville proche. Rien n’a changé.
refused-partial-zone = Je ne connais pas le fuseau « { $zone } ». Les noms les plus proches mènent à { $zones } : tapez-en un en entier, ou choisissez dans la liste. Rien n’a changé.

## Being forgotten

sure-forget = Cela efface votre nom, votre identifiant, vos résultats, vos cotes et vos réglages des parties et des listes de ce bot, sur tous les serveurs, et vous déclare forfait dans vos parties en cours. C’est irréversible.
done-forgotten = C’est fait : votre nom, votre identifiant, vos résultats, vos cotes et vos réglages sont effacés des parties et des listes de ce bot.
forget-remains = **Ce qui reste**
    - Vos coups, sous la couleur de votre place, pour que les parties des autres se rejouent toujours.
    - Si vous avez commencé le défi de la semaine, une empreinte à clé de votre identifiant, jusqu’à sa clôture. Elle ne sert qu’à empêcher un second essai.
    - Les messages déjà publiés ou envoyés et les fichiers exportés, tant que personne ne les supprime.
    - Votre nom dans un fichier de partie chargé par quelqu’un d’autre, pendant { $record_days } jours de marche du bot après chaque chargement.
    - { $backups ->
        [0] Vos données dans les sauvegardes de l’hébergeur, s’il en a, tant qu’il ne les supprime pas.
        [one] Vos données dans la sauvegarde quotidienne de l’hébergeur, jusqu’à la suivante. Une sauvegarde faite à la main ou avant une mise à jour reste tant qu’il ne la supprime pas.
       *[other] Vos données dans les sauvegardes quotidiennes de l’hébergeur, pendant encore { $backups } jours de marche du bot. Une sauvegarde faite à la main ou avant une mise à jour reste tant qu’il ne la supprime pas.
    }
