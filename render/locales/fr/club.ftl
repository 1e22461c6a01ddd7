## The list of open tables

open-tables-heading = ## Tables ouvertes
open-tables-none = Aucune table n’attend de monde. **Me trouver une partie** en ouvre une.
open-tables-line = #{ $table } **{ $game }** · { $pace } · { $free ->
    [one] { $free } place libre
   *[other] { $free } places libres
}{ $unrated ->
    [friendly] { " " }· amicale
    [computer] { " " }· avec un ordinateur, non classée
    [record] { " " }· reprise, non classée
   *[no] { "" }
} · { $channel }
open-tables-more = … et { $count } de plus : `/parties`, avec l’option `serveur`
open-tables-retired = Cette liste des tables ouvertes n’est plus tenue à jour. `/parties`, avec l’option `serveur`, les montre.
open-tables-call = 🔔 { $role }, une table cherche du monde.
button-sit = Rejoindre #{ $table }
button-find = Me trouver une partie
button-notify = Alertes oui/non
done-role-given = Vous avez maintenant le rôle { $role }, mentionné quand une table cherche du monde : une fois en deux heures au plus. Le même bouton vous le retire.
done-role-taken = Vous n’avez plus le rôle { $role }, et ne recevrez plus d’alerte pour les tables ouvertes.
refused-table-out-of-sight = Je ne trouve pas cette table dans les salons que vous voyez. `/parties`, avec l’option `serveur`, liste celles que vous pouvez rejoindre.
refused-no-ping-role = Ce serveur n’a plus de rôle pour les tables ouvertes. Qui gère le serveur peut en choisir un avec `/réglages serveur`.
refused-role-no-longer-harmless = Ce rôle porte maintenant des permissions : je ne le donne ni ne le retire. Qui gère le serveur peut en choisir un autre avec `/réglages serveur`.
refused-role-out-of-reach = Je ne peux ni donner ni retirer { $role } : il me faut **Gérer les rôles**, et un rôle placé au-dessus. La modération peut le faire à la main.
refused-role-not-changed = Discord n’a pas répondu : vos rôles n’ont peut-être pas changé. Réessayez dans un instant.

## Finding a game

command-find = Me trouver une partie : rejoindre une table qui convient, ou en ouvrir une
    .name = trouver
find-heading = **Quel jeu, à quel rythme ?** 🪑 signale une table qui vous attend. Tout autre choix en ouvre une.
menu-find = Choisir un jeu et un rythme…
found-joined = Vous avez une place à { $game }, dans { $channel }.
found-changed = Vous avez une place à { $game }, dans { $channel }, mais ses réglages viennent de changer. Si ceux-ci vous conviennent, appuyez-y sur **C’est bon**.
found-started = Vous avez pris la dernière place : la partie de { $game } a commencé dans { $channel }.
found-waiting = Vous avez déjà une place à une telle table de { $game }, dans { $channel }, et aucune autre ne convient. Elle attend du monde.
found-opened = Aucune table ne convenait : je vous en ai ouvert une de { $game }, à { $size } places, dans { $channel }. La partie commence dès qu’elle est complète ; **Gérer** y change le nombre de places.
refused-nowhere-to-open = Aucune table ne convient, et je n’ai pas pu ouvrir de fil pour une nouvelle. Utilisez `/partie nouvelle` dans un salon libre où les parties sont permises.

## The server’s form

button-server-form = Fils, liste, rôle et défi…
server-title = Ce serveur
server-further = Les parties se jouent : { $threads }
    Liste des tables ouvertes : { $list }
    Rôle volontaire : { $role }
    Résultats du défi de la semaine : { $challenge }
server-unset = non
server-not-saved = ⛔ Le réglage **{ $field }** n’a pas changé. { $why }
server-threads = Où se jouent les parties
server-threads-anywhere = dans les salons ou les fils
server-threads-threads = dans des fils seulement
server-list = Liste des tables ouvertes
    .description = Le salon d’un message que je tiens à jour. Laissez vide pour ne pas avoir de liste.
server-role = Rôle volontaire
    .description = Ouvert à tous, donc sans aucune permission. Mentionné une fois en deux heures au plus.
server-challenge = Résultats du défi de la semaine
    .description = Le salon où paraissent le classement et la partie gagnante.
server-cannot-post = ⚠️ Je ne peux pas publier dans { $channel }. Laissez-moi le voir, y écrire, y intégrer des liens et y joindre des fichiers, ou choisissez-en un autre.
server-role-gone = ⚠️ Le rôle a été supprimé. Choisissez-en un autre.
server-role-not-harmless = ⚠️ Le rôle porte maintenant des permissions : je ne le distribue plus. Retirez-les, ou choisissez-en un autre.
server-role-out-of-reach = ⚠️ Personne ne peut prendre le rôle tant que je n’ai pas **Gérer les rôles** et un rôle placé au-dessus. D’ici là, donnez-le à la main.
server-role-silent = ⚠️ Le rôle ne sera mentionné que si tout le monde peut le mentionner, ou si j’ai **Mentionner tout le monde** dans le salon de la liste.
refused-role-not-harmless = N’importe qui pourra prendre ce rôle : il ne doit avoir ni permission de plus que tout le monde, ni règle dans un salon, ni intégration. Créez un rôle exprès.
refused-role-not-yours = Vous ne pourriez pas donner ce rôle vous-même : il faut **Gérer les rôles**, et un rôle placé au-dessus. Demandez à quelqu’un qui le peut.
refused-role-needs-list = Le rôle est mentionné dans le salon de la liste : choisissez aussi ce salon, ou videz les deux.

## Stats and the leaderboard

stats-level = { $level } : victoires { $wins } sur { $games }
stats-levels = 🤖 Contre l’ordinateur · { $levels }
stats-rivals = **Face-à-face**
stats-rival = - contre { $rival } : devant { $ahead }, derrière { $behind }{ $level ->
    [0] { "" }
   *[other] , à égalité { $level }
}
stats-latest = **Dernières parties**
argument-public = Le publier ici pour tout le monde
    .name = public
button-post = Publier pour tout le monde
done-posted = Le classement est publié dans ce salon.
refused-cannot-post = Vous ne pouvez pas écrire ici : je n’y publie donc pas pour vous. Essayez un autre salon.
refused-just-posted = Ce classement vient d’être publié ici. Il pourra l’être de nouveau { $time }.
