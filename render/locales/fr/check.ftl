## /réglages vérifier

command-check = Essayer dans ce salon tout ce dont une partie a besoin
    .name = vérifier
button-check = Vérifier ce salon
button-check-again = Vérifier à nouveau
check-under-way = Je vérifie ce salon. Quelques messages d’essai vont apparaître, puis disparaître.
check-sample = Ceci est un essai de Longtable, qui le retire dans un instant.
check-thread-title = Essai de Longtable
check-heading = { $failed ->
    [0] **Aucun essai n’a échoué dans { $channel }.**
    [one] **1 essai a échoué dans { $channel }.**
   *[other] **{ $failed } essais ont échoué dans { $channel }.**
}

check-permissions = Mes permissions
check-post = Publier un message
check-picture = Dessiner et envoyer un plateau
check-edit = Modifier un message
check-emoji = Les émojis des jeux
check-thread = Ouvrir un fil, pour les tables en fil et les ligues
check-direct = Vous écrire en privé
check-tidying = Retirer les messages d’essai

check-cause-permission = Il me manque **{ $names }**. Accordez cela à mon rôle, dans Modifier le salon, puis Permissions.
check-cause-needs-permissions = Pas essayé : corrigez d’abord mes permissions.
check-cause-needs-post = Pas essayé : je dois d’abord pouvoir publier.
check-cause-no-access = Discord me refuse l’accès. Accordez Voir le salon à mon rôle, dans Modifier le salon, puis Permissions.
check-cause-private-thread = Je ne suis pas dans ce fil privé. Mentionnez-moi ici pour m’y faire entrer.
check-cause-forbidden = Selon Discord, il me manque une permission. Regardez mon rôle et les permissions de ce salon, et vérifiez que je ne suis pas en exclusion temporaire.
check-cause-locked = Ce fil est verrouillé. Déverrouillez-le.
check-cause-automod = AutoMod l’a bloqué. Exemptez mon rôle, dans Paramètres du serveur, puis AutoMod.
check-cause-uploads-limited = Discord limite l’envoi de fichiers sur ce serveur, et lui seul peut y mettre fin. Les parties continuent, avec le plateau en texte.
check-cause-not-drawn = Je n’ai pas pu le dessiner : les parties se joueraient en texte. Demandez à l’hébergeur de ce bot de lancer `longtable doctor`.
check-cause-emoji-off = Pas essayé : l’hébergeur de ce bot a choisi les émojis ordinaires.
check-cause-emoji-missing = Émojis en place : { $held } sur { $wanted }. Des émojis ordinaires remplacent les autres. Si cela dure, le journal de l’hébergeur dit pourquoi.
check-cause-emoji-refused = Discord en a refusé un : je renvoie ceux qui manquent. Des émojis ordinaires les remplacent en attendant.
check-cause-no-thread-here = Pas essayé : on ne peut pas ouvrir de fil d’ici. Vérifiez pour cela un salon textuel.
check-cause-too-many-threads = Ce serveur a trop de fils actifs. Fermez-en quelques-uns.
check-cause-direct-refused = Vous refusez mes messages privés. Autorisez-les dans les paramètres de confidentialité de ce serveur, ou débloquez-moi. Qui les refuse reçoit une mention dans le salon.
check-cause-no-answer = Discord est occupé, ou n’a pas répondu. Vérifiez à nouveau dans un instant.
check-cause-other = Discord a refusé, avec le code { $code }. Si cela dure, donnez ce code à l’hébergeur du bot.
check-cause-thread-closed = { $thread } est fermé, et vous pouvez le supprimer : il me faudrait Gérer les fils.
check-cause-left-behind = Discord ne m’a pas laissé tout retirer. Vous pouvez supprimer ce qui reste.
