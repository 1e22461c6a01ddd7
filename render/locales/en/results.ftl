## The end of a game

post-chart = 📈 **The scores, turn by turn**
post-projected-chart = 📈 **The projected totals, turn by turn**
post-replay = 🎞️ **The whole game, replayed** · { $turns } turns
post-winner = { $count ->
    [one] ## 🏆 { $winners } wins!
   *[other] ## 🏆 { $winners } share the win!
}
post-place = { $points ->
    [one] { $medal } { $player } · { $points } point
   *[other] { $medal } { $player } · { $points } points
}
post-ratings = -# Ratings: { $ratings }
post-provisional-ratings = -# Provisional ratings: { $ratings }
post-forfeits = -# Rated as last, for leaving the game to others: { $people }
post-leavers = -# Left the game to others: { $people }

## Stats and the leaderboard

stats-heading = ### { $name } on this server
stats-none = { $name } has not finished a game on this server yet.
stats-result = { $game } · place { $place } of { $players } · { $score ->
    [one] { $score } point
   *[other] { $score } points
}{ $rated ->
    [0] , unrated
   *[1] { "" }
}
leaders-heading = ### { $game }
leaders-none = ### { $game }
    No rated game has been finished here yet.
stats-games = played { $games }, won { $wins }{ $left ->
    [0] { "" }
   *[other] , left { $left }
}
stats-scores = best score { $best }, mean { $mean }
stats-rating = { $provisional ->
    [1] provisional rating
   *[0] rating
} **{ $rating }** after { $games ->
    [one] { $games } rated game
   *[other] { $games } rated games
}
stats-left = { $game } · left before the end{ $rated ->
    [0] , unrated
   *[1] { "" }
}
leaders-line = { $place }. **{ $name }** · { $rating } ({ $games ->
    [one] { $games } game
   *[other] { $games } games
}{ $provisional ->
    [1] , provisional
   *[0] { "" }
})
ratings-rule = A game is rated unless it was opened as friendly, began with a computer player, went on from an earlier game, or used hints. If you give up your seat, or leave over a third of your turns to the computer, you rank last and cannot gain. A rating is provisional until it rests on { $games } games.
