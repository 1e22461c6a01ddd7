## The weekly challenge

command-challenge = La donne de la semaine, la même pour tout le serveur : un essai contre l’ordinateur
    .name = défi
about-challenge = -# Dans votre défi de la semaine à { $game }

challenge-heading = 🏁 **Le défi de la semaine : { $game }**
    Tout le serveur reçoit la même donne, contre { $opponents ->
        [one] le même ordinateur
       *[other] les { $opponents } mêmes ordinateurs
    }. Clôture le { $date } ({ $time }).
challenge-terms = - Vous avez **un seul essai**, en privé. Arrêtez et reprenez à votre gré, mais seule une partie terminée est classée.
    - Le meilleur **écart** l’emporte : votre score, moins celui du meilleur ordinateur.
    - Ni conseil ni annulation, et on ne revoit sa partie qu’après la clôture.
challenge-so-far = -# Essais commencés : { $begun }, terminés : { $finished }. Les résultats restent secrets jusqu’à la clôture.
challenge-under-way = **Votre essai est en cours** · { $status }
challenge-thinking = ⏳ L’ordinateur réfléchit encore : dans un défi, il patiente si la machine est occupée et ne bâcle jamais un coup. Vos tours sont enregistrés. Appuyez sur **Continuer** dans un instant.
challenge-finished = 🏁 **Vous terminez avec un écart de { $margin }** · { $score } { $score ->
    [one] point
   *[other] points
}
challenge-unfinished = **La semaine s’est achevée avant votre partie** : cet essai n’est pas classé.
challenge-ranked-later = -# Le classement paraît { $time }, et vous pourrez alors revoir et exporter votre partie, avec `/défi`.
challenge-help = **Votre essai au défi de la semaine est en cours.** **Retour** reprend un choix, mais un tour confirmé est définitif : ni conseil ni annulation.
    Vous pouvez aussi utiliser les commandes `/{ $command }`, ou taper tout un tour : `/jouer tour:{ $example }`

challenge-results = 🏆 **Résultats du défi { $game }** · clos le { $date }
challenge-line = { $place } { $name } · **{ $margin }** · { $score } { $score ->
    [one] point
   *[other] points
}
challenge-nobody = Personne n’a terminé.
challenge-ranked = -# { $ranked ->
        [0] Personne n’a terminé.
        [one] 1 essai classé, selon l’écart : le score, moins celui du meilleur ordinateur.
       *[other] { $ranked } essais classés selon l’écart : le score, moins celui du meilleur ordinateur. À écart égal, même rang.
    } { $unfinished ->
        [0] { "" }
        [one] 1 essai inachevé n’est pas classé.
       *[other] { $unfinished } essais inachevés ne sont pas classés.
    }
challenge-winning-game = 🎞️ **La partie gagnante**, jouée par { $name }, avec un écart de { $margin }

button-challenge = Défi de la semaine
button-challenge-start = Commencer mon essai
button-challenge-result = Mon résultat
button-challenge-ranking = Tout le classement
button-challenge-game = Partie gagnante
button-challenge-own = Ma partie
button-to-challenge = Retour au défi

refused-sealed = C’est impossible dans le défi de la semaine, où chacun joue seul et sans aide : ni conseil, ni annulation, ni tour prévu, ni changement de place. Vous pourrez revoir et exporter la partie à la clôture, { $time }. `/défi` vous ramène à votre essai.
refused-challenge-closing = La semaine de ce défi est finie : on n’y joue plus, et ses résultats sont en cours de calcul. `/défi` les montrera, et propose la nouvelle donne.
refused-challenge-over = La semaine de ce défi est finie. `/défi` propose le nouveau.
refused-challenge-used = Vous avez déjà eu votre essai cette semaine. `/oublier` l’a effacé, mais n’en donne pas un second. Une nouvelle donne arrive la semaine prochaine.
refused-challenge-full = Le défi de cette semaine compte déjà { $most } essais, le maximum pour un serveur. Une nouvelle donne arrive la semaine prochaine.
refused-challenge-no-results = Je n’ai pas ces résultats : ils sont gardés quatre semaines après la clôture d’un défi. `/défi` montre les derniers.
