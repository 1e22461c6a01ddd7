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

## Privacy

button-privacy = Confidentialité
privacy-summary = **Ce que je conserve**
    - Votre identifiant Discord et vos noms, vos parties, résultats et réglages, et les réglages de chaque serveur. Je ne lis aucune conversation, et n’envoie rien ailleurs qu’à Discord.
    - `/oublier` vous efface, sur tous les serveurs, et dit d’abord ce qui resterait.
    - { $days ->
        [0] Si je quitte un serveur, ses parties, résultats et réglages restent tant que mon hébergeur ne les supprime pas.
        [one] Si je quitte un serveur, ses parties, résultats et réglages sont supprimés après 1 jour de marche, sauf si l’on m’y réinvite.
       *[other] Si je quitte un serveur, ses parties, résultats et réglages sont supprimés après { $days } jours de marche, sauf si l’on m’y réinvite.
    }
    - { $backups ->
        [0] Ce qui est supprimé reste dans les sauvegardes de mon hébergeur, s’il en a, tant qu’il les garde.
        [one] Ce qui est supprimé reste dans la sauvegarde quotidienne jusqu’à la suivante, et dans toute autre tant que mon hébergeur la garde.
       *[other] Ce qui est supprimé reste dans les { $backups } dernières sauvegardes quotidiennes, et dans toute autre tant que mon hébergeur la garde.
    }
privacy-policy = [Politique de confidentialité](<{ $link }>)
privacy-no-policy = Mon hébergeur n’a pas donné de lien vers une politique de confidentialité.
privacy-contact = Pour une question sur vos données ou pour signaler un problème : { $contact }
privacy-no-contact = Mon hébergeur n’a pas donné de contact. Adressez-vous à la personne qui m’a invité sur votre serveur.
