picture-to-play = To play
picture-replay = { $turn ->
    [0] Replay · set-up
   *[other] Replay · turn { $turn }
}
picture-review = Review · turn { $turn }
picture-leading = Leading
picture-level = All level on { $score }
picture-winners =
    { $count ->
        [one] Game over · Winner
       *[other] Game over · Winners
    }
picture-chart-title = Scores, turn by turn
picture-projected-title = Projected totals, turn by turn
picture-chances-title = Chances of winning
picture-accuracy = Accuracy
picture-turning-point = Turning point
picture-chart-turn = Turn
