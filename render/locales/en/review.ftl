## Why a turn is good

advice-then = Then: **{ $step }**
advice-only = **{ $step }**
why-hint = **Why:** it gains { $gains }.
why-hint-costs = It costs { $costs }.
why-hint-later = **Why:** it gains nothing that can be counted yet, but the computer likes the position that it leaves best.
why-better = **Why:** beside the turn played, it gains { $gains }.
why-better-costs = It gives up { $costs }.
why-better-later = **Why:** it gains nothing that can be counted yet. It did better in the play that the computer tried after each.
why-forced = **Why:** nothing else can be played.
why-more = more
asset-points = { $n } { $n ->
    [one] point
   *[other] points
}

## The review

percent = { $value }%
command-review = Review the game that has ended: chances of winning, accuracy and your costliest turns
    .name = review
button-review = Review
button-review-refresh = Refresh
button-review-share = Show the channel
button-review-turn = Turn { $turn }
button-review-before = Before
button-review-played = Played
button-review-better = Better
button-try-again = Try again
button-to-review = Back to the review
menu-review-seat = Another player’s turns…
review-progress = 🔎 **Reviewing the game** · { $done } of { $total } turns
    { $bar }
    -# Games in play come first, so this can take a few minutes. It goes on if you leave: **Refresh** shows where it is.
review-heading = 🔎 **Review of { $game }**
review-accuracy = Accuracy: { $players }
review-turning-point = Turning point: turn { $turn }, played by { $mover }. The chances of { $player } went from { $before } to { $after }.
review-rough = -# This game’s pack is unlike the one that the computer learned on, so these figures come from rules of thumb, and are rough.
review-own = **Your costliest turns**
review-theirs = **The costliest turns of** { $player }
review-none = No turn of { $player } was worse than the computer’s best by more than its own margin of error.
review-none-own = None of the turns that you played yourself was worse than the computer’s best by more than its own margin of error.
review-choose = Choose a player to see their costliest turns.
review-line = { $mark ->
    [blunder] ‼️ Turn { $turn } · blunder
    [mistake] ❗ Turn { $turn } · mistake
    [inaccuracy] ❕ Turn { $turn } · inaccuracy
   *[none] ▫️ Turn { $turn }
} · { review-cost }
review-cost = about { $points } VP{ $loss ->
    [0] {""}
    [one] , or 1 point of winning chance
   *[other] , or { $loss } points of winning chance
}
review-fair = -# Each turn is judged on what its player could know. Draws and rolls move the chart, and never count against anyone.
review-common = **Earlier that turn**
review-played = **Played**
review-better = **Better**
review-shows = -# The picture shows { $shown ->
    [before] the position before.
    [played] the turn played.
   *[better] the better turn.
}
alt-review = A chart of each player’s chances of winning, turn by turn.
done-review-shared = The chart is on its way to the channel. Nobody’s turns are shown there.
refused-review-too-early = This game can still go on, so it gets no review and shows no chances of winning. **Review** appears once it is over.
refused-review-of-practice = A second try has no review of its own. **Back to the review** opens that of the game that it comes from.
refused-review-unfinished-record = This record stops before the end, and its game may still be going on, so it gets no review here.
refused-review-no-turns = This game ended before everyone had played a turn, so there is nothing to review.
refused-review-no-coach = The computer has not learned { $game }, so it cannot review it. **Replay** steps through the game.
refused-review-failed = The review stopped on a fault of mine, which is in the host’s log. What was done is kept: **Review** carries on from there.
refused-review-shared = The channel has already been shown this review.
refused-no-such-level = { $game } has no such level of computer player. Choose another.

## Trying a turn again

about-practice = -# In your second try at { $game }
practice-begins = 🔁 **Turn { $turn }, again.** Only you see this, it counts for nothing, and the draws to come are new.
practice-found = ✅ **Well played:** that is as good as the computer’s best.
practice-better = 👍 **Better than in the game**, but it still gives up about { $points } VP.
practice-missed = ❌ **Not clearly better than in the game:** it gives up about { $points } VP.
practice-no-choice = That turn holds no choice that I can judge: when to take the turn order is one such. **Try again** opens it afresh.
practice-unjudged = I am too busy to judge that turn now. **Try again** opens it afresh.
practice-thinking = ⏳ The computer is still thinking. Press **Continue** in a moment.
practice-no-undo = Your second try has no undo: **Try again** opens its first turn afresh. For the channel’s game, undo is under its **More** button.
practice-help = **You are trying a turn again, against the computer.** Only you see it, and it counts for nothing. There is no undo: **Try again** opens its first turn afresh.
    You can also use the `/{ $command }` commands, or type a whole turn: `/play turn:{ $example }`
button-practice-on = Play on
button-to-practice = Back to your second try
