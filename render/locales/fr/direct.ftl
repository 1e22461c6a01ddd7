## Jouer depuis un autre endroit

about-elsewhere = -# Dans la partie de { $game } de <#{ $channel }>
about-solo = -# Dans { $game } contre l’ordinateur
direct-access-unknown = Discord n’a pas dit si vous voyez encore ce salon : je ne joins donc pas le plateau. **Jouer** repose la question.
refused-access-lost = Vous ne voyez plus le salon de cette partie : je ne peux ni vous la montrer ni recevoir votre tour. Adressez-vous à la modération de ce serveur.
refused-access-unknown = Discord n’a pas dit si vous voyez encore le salon de cette partie : je n’ai rien fait. Réessayez dans un instant, ou jouez dans le salon lui-même.
refused-place-gone = Le salon de cette partie a disparu, ou j’ai quitté son serveur. La modération peut l’amener dans un autre salon avec `/partie reprendre`.
refused-place-hidden = Je ne vois plus le salon de cette partie : je ne peux pas savoir si vous le voyez, et je n’ai rien fait. La modération peut m’y donner Voir le salon, ou amener la partie dans un autre salon avec `/partie reprendre`.
refused-seats-in-server = Les places changent de mains sur le serveur de la partie : utilisez `/partie place` dans son salon.
button-next-game = Partie suivante ({ $count } en attente)
next-none = Aucune partie ne vous attend pour l’instant. `/parties` liste les vôtres.
next-instead = Cette partie-là ne vous attend pas pour l’instant, mais celle-ci, oui.
next-skipped = ⚠️ { $game }, { $link } · { $why }

## En message privé

refused-needs-server = Cela concerne un serveur ou ses membres, et ne peut donc pas se faire en message privé. Faites-le dans un salon du serveur.
refused-no-game-direct = Aucune partie n’est ouverte ici. `/jouer` ouvre un tour qui vous attend, `/parties` liste vos tables, et `/partie nouvelle` lance une partie contre l’ordinateur.
refused-direct-busy = Vous avez déjà une table ici, et les messages privés n’en accueillent qu’une à la fois. Continuez avec `/jouer`, ou fermez-la avec `/partie abandonner`.
refused-too-many-direct = Ce bot a déjà { $most } parties en cours en message privé, ce qui est la limite. Jouez sur un serveur, ou réessayez plus tard.
refused-solo-seats = En message privé, vous jouez en solo contre l’ordinateur. Pour jouer à plusieurs, utilisez `/partie nouvelle` sur un serveur.
help-direct = **Aucune partie n’est ouverte ici.** `/jouer` ouvre un tour qui vous attend sur n’importe quel serveur, et `/réglages moi` peut envoyer vos tours ici. Un bouton ci-dessous lance une partie non classée contre l’ordinateur.
help-commands-direct = { help-commands }
    -# Les commandes qui concernent un serveur, comme `/stats`, ne marchent que dans ses salons.
lobby-solo = **{ $game } contre l’ordinateur.** Choisissez vos adversaires, et la partie commence. Elle n’est pas classée.
menu-opponents = Choisissez vos adversaires
solo-opponents = { $count } × { computer-name }
done-opened-solo = Choisissez vos adversaires ci-dessous.
done-opened-on = Ajoutez des ordinateurs à la table ci-dessous, puis appuyez sur **Lancer**.
done-rematch-solo = La revanche commence ci-dessous.
refused-open-from-there = Une nouvelle table s’ouvre là où vous la demandez. Utilisez ce bouton dans { $channel }.
