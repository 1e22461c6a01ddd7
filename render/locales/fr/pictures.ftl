picture-to-play = À jouer
picture-replay = { $turn ->
    [0] Résumé · mise en place
   *[other] Résumé · tour { $turn }
}
picture-review = Analyse · tour { $turn }
picture-leading = En tête
picture-level = Égalité à { $score }
picture-winners =
    { $count ->
        [one] Partie terminée · Victoire
       *[other] Partie terminée · Victoire partagée
    }
picture-chart-title = Les scores, tour par tour
picture-projected-title = Les totaux projetés, tour par tour
picture-chances-title = Les chances de victoire
picture-accuracy = Précision
picture-turning-point = Le tournant
picture-chart-turn = Tour
