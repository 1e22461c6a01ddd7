## The weekly challenge

command-challenge = This week’s deal, the same for the whole server: one attempt against the computer
    .name = challenge
about-challenge = -# In your weekly challenge of { $game }

challenge-heading = 🏁 **The weekly challenge: { $game }**
    The whole server gets the same deal, against { $opponents ->
        [one] the same computer player
       *[other] the same { $opponents } computer players
    }. It closes on { $date } ({ $time }).
challenge-terms = - You have **one attempt**, in private. Stop and come back as you like, but only a finished game is ranked.
    - The best **margin** wins: your score, less the best computer’s.
    - There is no hint or undo, and no replay until the week closes.
challenge-so-far = -# Attempts so far: { $begun } begun, { $finished } finished. Results stay secret until the week closes.
challenge-under-way = **Your attempt is under way** · { $status }
challenge-thinking = ⏳ The computer is still thinking: in a challenge it waits for its turn on a busy machine, and never hurries a move. Your turns are saved. Press **Continue** in a moment.
challenge-finished = 🏁 **You finished with a margin of { $margin }** · { $score } { $score ->
    [one] point
   *[other] points
}
challenge-unfinished = **The week closed before you finished**, so this attempt has no rank.
challenge-ranked-later = -# The ranking comes out { $time }, with your replay and export. `/challenge` will show them.
challenge-help = **Your attempt at the weekly challenge is under way.** **Back** takes a choice back, but a confirmed turn stands: there is no hint or undo.
    You can also use the `/{ $command }` commands, or type a whole turn: `/play turn:{ $example }`

challenge-results = 🏆 **Results of the { $game } challenge** · closed { $date }
challenge-line = { $place } { $name } · **{ $margin }** · { $score } { $score ->
    [one] point
   *[other] points
}
challenge-nobody = Nobody finished.
challenge-ranked = -# { $ranked ->
        [0] Nobody finished.
       *[other] { $ranked } ranked by margin: their score, less the best computer’s. Equal margins share a place.
    } { $unfinished ->
        [0] { "" }
        [one] 1 unfinished attempt has no rank.
       *[other] { $unfinished } unfinished attempts have no rank.
    }
challenge-winning-game = 🎞️ **The winning game**, by { $name }, with a margin of { $margin }

button-challenge = This week’s challenge
button-challenge-start = Start my attempt
button-challenge-result = My result
button-challenge-ranking = Whole ranking
button-challenge-game = Winning game
button-challenge-own = My game
button-to-challenge = Back to the challenge

refused-sealed = That is not possible in the weekly challenge, where everyone plays alone and unaided: no hint, undo, plan or change of seat. Replay and export open when the week closes, { $time }. `/challenge` takes you back to your attempt.
refused-challenge-closing = That challenge’s week is over, so it takes no more moves, and its results are being counted. `/challenge` will show them, and has the new week’s deal.
refused-challenge-over = That challenge’s week is over. `/challenge` has the new one.
refused-challenge-used = You have already had this week’s attempt. `/forget` erased it, but gives no second one. There is a new deal next week.
refused-challenge-full = This week’s challenge already has { $most } attempts, the most for one server. There is a new deal next week.
refused-challenge-no-results = I do not have those results: they are kept for four weeks after a challenge closes. `/challenge` shows the latest.
