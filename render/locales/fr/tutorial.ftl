## The tutorial

tutorial-begins = -# C’est une partie contre l’ordinateur, que personne d’autre ne voit. Si vous partez, `/tutoriel` vous y ramène.
tutorial-left = **Votre tutoriel de { $game } vous attend** · { $status }
tutorial-own-way =
    ### Vous savez jouer
    Voyez maintenant comment la partie se termine. **{ button-skip-ahead }** laisse l’ordinateur jouer pour vous jusqu’au prochain résultat. Ou continuez vous-même : **{ button-hint }** propose un tour.
tutorial-can-skip = -# Les leçons sont finies. `/tutoriel` permet de passer à la suite.
tutorial-result = { $winner ->
    [you] ### 🏆 Vous gagnez, { $yours } à { $theirs }
    [computer] ### 🏆 L’ordinateur gagne, { $theirs } à { $yours }
   *[both] ### 🏆 Victoire partagée, { $yours } partout
}
tutorial-tie-break = Les scores sont égaux : la règle de départage a tranché.
tutorial-over = Vous en savez assez. Ouvrez une vraie table, entre amis ou contre l’ordinateur. `/règles` explique chaque détail.
button-continue = Continuer
button-skip-ahead = Passer à la suite
button-play-myself = Jouer moi-même
button-start-again = Recommencer
button-to-tutorial = Revenir au tutoriel

## Which game a command acts on

about-tutorial = -# Dans votre tutoriel de { $game }
about-record = -# Dans la partie de { $game } que vous avez chargée
about-game = -# Dans la partie de { $game } de ce salon
button-to-channel = La partie du salon
