picture-to-play = To play
picture-leading = Leading
picture-level = All level on { $score }
picture-winners =
    { $count ->
        [one] Game over · Winner
       *[other] Game over · Winners
    }
picture-chart-title = Scores, turn by turn
picture-chart-turn = Turn
