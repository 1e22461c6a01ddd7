## The lobby

lobby-sized = ## { $game }
    Une table de { $most } places est ouverte. La partie commence d’elle-même une fois la table complète.
lobby-creator = -# Responsable : { $name }
lobby-awaited = ⏳ Avant le début, il faut que les réglages ci-dessous soient acceptés par { $people }, avec **C’est bon**.
lobby-friendly = **Amicale** (non classée)
lobby-with-computer = **Non classée** (avec un ordinateur)
lobby-private = **Sur invitation**
pace-hours = { $hours } h par tour
more-unrated-friendly = Non classée : c’est une partie amicale.
button-ready = C’est bon
button-manage = Gérer
notice-call-ready = ⏳ { $people }, cette partie de { $game } va commencer. Voulez-vous la jouer maintenant, avec ces réglages ?
notice-call-full = 🪑 { $people }, votre table de { $game } est complète. Appuyez sur **Lancer** quand vous voulez.
notice-new-creator = 🪑 Cette table n’a plus de responsable : elle revient à { $new }.
notice-removed = 🪑 { $by } retire { $old } de cette table.
notice-lobby-changed = 🪑 { $by } modifie cette table.
notice-lobby-starting = 🪑 { $by } lance cette partie, dès que tout le monde aura accepté.
direct-ready = Une partie de { $game } n’attend plus que votre accord pour commencer : { $link }
direct-full = Votre table de { $game } est complète, et attend que vous la lanciez : { $link }
done-starting = La partie commencera quand tout le monde aura appuyé sur **C’est bon** : le message de la table montre qui manque. Son ou sa responsable peut retirer quelqu’un avec **Gérer**.
done-ready = Votre accord est noté. Le message de la table montre ce qu’elle attend encore.
done-opened-sized = Votre table est ouverte dans { $channel }. La partie commence d’elle-même une fois la table complète.
done-opened-in-thread = Ce serveur réserve ses parties aux fils.
done-opened-uninvited = Elle n’admet que les personnes invitées : appuyez-y sur **Gérer** pour inviter quelqu’un.
done-opened-in-sight = Les autres peuvent la regarder. Un fil privé demande un salon textuel où j’ai la permission **Créer des fils privés**.

## Managing a lobby

command-invite = Réserver une place à quelqu’un à votre table
    .name = inviter
command-remove = Retirer sa place ou son invitation à quelqu’un avant le début
    .name = retirer
argument-guest = Qui
argument-players = Le nombre de places. La partie commence d’elle-même quand elles sont toutes prises
    .name = joueurs
argument-private = N’admettre que sur invitation. Une nouvelle table a un fil privé, si je peux en créer un
    .name = privée
argument-rated = Si la partie compte pour le classement (oui par défaut)
    .name = classée
argument-hours = Le nombre d’heures par tour, au lieu des 24 du rythme quotidien
    .name = heures
manage-heading = **Gérer cette table de { $game }**
menu-invite = Inviter quelqu’un…
menu-remove = Retirer quelqu’un…
button-terms = Places, classement et heures…
terms-title = Cette table
terms-size = Places
terms-size-any = Au choix : attendre Lancer
terms-size-fixed = { $size } : lancer une fois complète
terms-private = Qui peut rejoindre
terms-private-no = Quiconque voit la table
terms-private-yes = Les personnes invitées
terms-rated = Classement
terms-rated-yes = Classée
terms-rated-no = Amicale (non classée)
terms-hours = Heures par tour
    .description = De 1 à { $most }. Remplace le rythme de la table ; laissez vide pour suivre le rythme.
done-invited = Une place est réservée à { $name }.
done-invited-outside = Une place est réservée à { $name }, mais Discord a refusé son ajout à ce fil. Mentionnez cette personne ici.
done-removed = { $name } n’est plus à cette table, et ne peut y revenir que sur invitation.

## Refusals

refused-creator-only = Cette table est celle de { $creator } : personne d’autre, sauf la modération, ne peut faire cela. Demandez-lui, ou ouvrez la vôtre avec `/partie nouvelle`.
refused-start-creator-only = Cette table attend encore quelqu’un. Pour commencer quand même, il faut { $creator }, qui en est responsable, ou la modération.
refused-table-private = Cette table n’admet que les personnes invitées. Demandez une invitation, ou ouvrez la vôtre avec `/partie nouvelle`.
refused-removed = On vous a retiré votre place à cette table : il vous faut une invitation pour revenir. `/partie nouvelle` ouvre la vôtre.
refused-settings-changed = Les réglages ont encore changé. Lisez-les sur le message de la table, et appuyez-y sur **C’est bon**.
refused-no-room = Cette table n’a plus de place. Retirez d’abord quelqu’un, ou changez le nombre de places sous **Gérer**.
refused-no-such-size = Ce jeu se joue de { $least } à { $most }. Choisissez un nombre qu’il permet.
refused-size-too-small = { $taken } places sont déjà prises ou réservées. Retirez d’abord quelqu’un, ou choisissez un plus grand nombre.
refused-terms-fixed = Cette table reprend une ancienne partie : elle en garde le nombre de places, et n’est pas classée.
refused-hours-unreadable = Les heures par tour doivent être un nombre entier de 1 à { $most }. Rien n’a changé.
refused-hours-need-daily = Les heures par tour vont avec le rythme quotidien. Retirez soit `rythme`, soit `heures`.
refused-already-invited = Cette personne a déjà une place ou une invitation ici.
refused-not-in-lobby = Cette personne n’a ici ni place ni invitation. Le message de la table montre qui en a.
refused-remove-yourself = Pour libérer votre propre place, appuyez sur **Quitter**.
refused-guest-cannot-see = { $name } ne voit pas le salon de la table, et ne pourrait donc pas la rejoindre. Invitez quelqu’un d’autre, ou jouez dans un autre salon.
refused-threads-only = Ce serveur réserve ses parties aux fils. Faites cela dans un fil, ou utilisez `/partie nouvelle` dans un salon textuel, ce qui en ouvre un.
