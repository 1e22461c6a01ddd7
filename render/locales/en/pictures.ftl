picture-to-play = To play
picture-replay = { $turn ->
    [0] Replay · set-up
   *[other] Replay · turn { $turn }
}
picture-leading = Leading
picture-level = All level on { $score }
picture-winners =
    { $count ->
        [one] Game over · Winner
       *[other] Game over · Winners
    }
picture-chart-title = Scores, turn by turn
picture-chart-turn = Turn
