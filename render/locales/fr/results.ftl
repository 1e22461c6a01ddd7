## The end of a game

post-chart = 📈 **Les scores, tour par tour**
post-projected-chart = 📈 **Les totaux projetés, tour par tour**
post-replay = 🎞️ **Toute la partie en accéléré** · { $turns } tours
post-winner = { $count ->
    [one] ## 🏆 { $winners } l’emporte !
   *[other] ## 🏆 { $winners } se partagent la victoire !
}
post-place = { $points ->
    [one] { $medal } { $player } · { $points } point
   *[other] { $medal } { $player } · { $points } points
}
post-ratings = -# Cotes : { $ratings }
post-provisional-ratings = -# Cotes provisoires : { $ratings }
post-forfeits = -# En dernière position pour la cote, pour avoir laissé sa place : { $people }
post-leavers = -# Place laissée en cours de partie : { $people }

## Stats and the leaderboard

stats-heading = ### { $name } sur ce serveur
stats-none = { $name } n’a pas encore terminé de partie sur ce serveur.
stats-result = { $game } · place { $place } sur { $players } · { $score ->
    [one] { $score } point
   *[other] { $score } points
}{ $rated ->
    [0] , non classée
   *[1] { "" }
}
leaders-heading = ### { $game }
leaders-none = ### { $game }
    Aucune partie classée ne s’est encore terminée ici.
stats-games = parties : { $games }, victoires : { $wins }{ $left ->
    [0] { "" }
   *[other] , parties quittées : { $left }
}
stats-scores = meilleur score { $best }, moyenne { $mean }
stats-rating = { $provisional ->
    [1] cote provisoire
   *[0] cote
} **{ $rating }** après { $games ->
    [one] { $games } partie classée
   *[other] { $games } parties classées
}
stats-left = { $game } · quittée avant la fin{ $rated ->
    [0] , non classée
   *[1] { "" }
}
leaders-line = { $place }. **{ $name }** · { $rating } ({ $games ->
    [one] { $games } partie
   *[other] { $games } parties
}{ $provisional ->
    [1] , cote provisoire
   *[0] { "" }
})
ratings-rule = Une partie est classée, sauf si elle est amicale, a commencé avec un ordinateur, reprend une ancienne partie ou a eu recours aux conseils. Quitter sa place, ou laisser plus d’un tiers de ses tours à l’ordinateur, vaut la dernière position, sans gain possible. Une cote est provisoire tant qu’elle repose sur moins de { $games } parties.
