## The command

command-plan = Plan your next turns, so that they play themselves
    .name = plan
argument-plan-turn = Steps as for /play, with a rule after each draw. End with “confirm” to save the plan
    .name = turn
argument-plan-which = A plan’s number in the list. Without it, Cancel cancels them all
    .name = number
argument-plan-note = A note for you alone, shown when your turn opens
    .name = note
argument-forced_turns = What to do with a turn in which nothing can change the result
    .name = forced_turns
forced-turns-play = Play it for me
forced-turns-call = Call me all the same
settings-forced-turns = A turn with no choice: { $way }
plan-action-list = List my plans
plan-action-change = Change a plan
plan-action-first = Rank an alternative first
plan-action-cancel = Cancel
plan-action-resume = Resume the plans on hold
plan-action-despite-attacks = Play my plans even if I am attacked
plan-action-stop-if-attacked = Stop my plans if I am attacked
plan-action-delete-note = Delete my note
plan-action-forced-play = Play my turns that hold no choice
plan-action-forced-call = Call me for turns that hold no choice
plan-now-despite-attacks = For now, an attack stops them
plan-now-stop-if-attacked = For now, they go on after an attack
plan-now-forced-play = For now, you are called for them, in all your games
plan-now-forced-call = For now, they are played for you, in all your games

## The panel

plan-heading = { $count ->
    [one] 📋 **Plan:** your next turn, if nothing else changes
   *[other] 📋 **Plan:** { $count } turns ahead, if nothing else changes
}
plan-waiting = -# It is not your turn: { $player } is to play.
plan-heading-rank = choice { $rank }
plan-button-confirm = Confirm plan
plan-button-confirm-what = Plan: { $what }
plan-panel-held-ends = Ready: **{ $choice }**. Confirm saves the plan, and plays nothing yet.
plan-cut = 🔄 The position has changed, so some of your choices are gone.
plan-ask-rule = **{ $choice }** reveals something. Nothing is drawn until the plan is played. What should it do then?
plan-menu-rule = After the draw…
plan-rule-ask = The turn is played as far as the draw, and you are called for the rest
    .label = Stop and ask me
    .name = ask
plan-saved = ✅ Plan saved.
plan-your-turn = Your turn has come.
plan-typed-your-turn = It is your turn already, so this is now your draft. Nothing is played until you confirm it.
plan-typed-ask = You gave no rule for the draw, so the plan stops there and calls you.
plan-typed-rule-first = The draw needs a rule first. Not in the plan yet: { $rest }
plan-typed-not-ready = Not saved yet: there is still a choice to make.
plan-tip = 💡 No need to wait: plan your next turn now, and it plays itself if it still holds. `/plan` does so at any time.
button-plan-next = Plan my next turn
button-plan-after = Plan the turn after
button-plan-rank = Add an alternative
button-plan-go-on = Go on planning
button-plan-list = My plans
button-plan-resume = Resume plans
button-plan-note = My note
button-plan-cancel = Cancel all
plan-note-label = Note

## The list

plan-list-heading = 📋 **Your plans**, which only you can see
plan-list-turn = { $count ->
    [one] Next turn
   *[other] { $count } turns ahead
}
plan-list-else = *Or else:*
plan-list-by-hand = No plan: you will be called.
plan-list-broken = As things stand, this would not be played. { $cause }
plan-list-promise = A plan is played only if it is still legal, costs no more and gives no less. Otherwise you are called.
plan-list-empty = You have none saved.
plan-list-no-turn = You have no turn left to plan. `/board` shows the position.
plan-list-your-turn = It is your turn. You can plan the next once you have played it.
plan-list-cannot = { refused-cannot-plan }
plan-list-stale = 🔄 Your plans had changed, or one was played, so that did nothing. Here is what stands.
plan-held-undo = ⏸️ on hold since an undo
plan-held-earlier = ⏸️ on hold, as the plan before it stopped
plan-held-attacked = ⏸️ on hold, as you were attacked
plan-menu-changes = Change or cancel a plan…
plan-menu-settings = When to call me…
plan-do-change = Change { $number }
plan-do-first = Rank { $number } first
plan-do-cancel = Cancel { $number }
plan-do-cancel-onward = Cancel { $number } and the turns after it
plan-done-change = The saved plan stands until you confirm this one.
plan-done-first = ✅ Ranked first.
plan-done-cancel = ✅ Cancelled.
plan-done-resume = ✅ Your plans are no longer on hold.
plan-done-despite-attacks = ✅ In this game, an attack no longer stops your plans.
plan-done-stop-if-attacked = ✅ In this game, an attack stops your plans.
plan-done-forced-play = ✅ Your turns that hold no choice will be played for you.
plan-done-forced-call = ✅ You will be called for every turn that you have not planned.
plan-done-note = ✅ Note saved.
plan-done-delete-note = ✅ Note deleted.

## When a plan's turn comes

post-planned = -# 📋 Planned beforehand by { $seat }
post-planned-part = -# 📋 Planned beforehand by { $seat }, up to the draw
post-forced = -# ⏩ Played for { $seat }, who had no choice that could change the result
plan-stopped-changed = 📋 Your plan stopped.
plan-stopped-attacked = 📋 You were attacked, so your plan was not played.
plan-stopped-undo = 📋 An undo put your plan on hold.
plan-stopped-earlier = 📋 This plan was on hold, as the one before it stopped.
plan-stopped-asked = 📋 Your plan was played up to the draw, as you asked. The rest is yours.
plan-stopped-draft = What still holds is in your draft.
plan-later-held = ⏸️ Your later plans are on hold, and will not be played until you resume them in **My plans**.
plan-new-draw = It would now meet a draw for which it has no rule.
plan-worse = It would now do worse: { $changes }.
plan-shortfall = { $item } { $found } instead of { $promised }

## Refusals

refused-cannot-plan = { $kind ->
    [game] Turns of { $game } cannot be planned. You can still keep a note, with `/plan`.
   *[other] Only a game at a table can be planned. Here, `/play` opens your turn.
}
refused-nothing-to-plan = No further turn can be planned for now. `/plan` lists your plans, and lets you change them.
refused-no-plans = You have no plan to cancel. `/plan` starts one.
refused-no-such-plan = You have no plan of that number. `/plan` lists them.
refused-no-plan-held = None of your plans is on hold. `/plan` lists them.
refused-no-attacks = Nobody can attack you in { $game }, so there is nothing to set. `/plan` lists your plans.
refused-plan-already-first = That plan is already the first choice for its turn. Give the number of one of its alternatives, which `/plan` lists.
refused-plan-repeated = You have already saved this very turn, so it adds no alternative. Go back, and choose another.
refused-plan-out-of-sight = That turn cannot be foreseen until the one before it is played, or has a plan that holds. You can still cancel it, with `/plan`.
refused-note-too-long = A note has at most { $most } characters. Shorten it, and try again.
refused-step-no-such-rule = A rule comes right after the draw that it is for. Type the line up to that draw, and I will list its rules.
refused-step-after-ask = Nothing can follow “ask”, but “confirm”.
refused-step-plan-at-start = This plan has no choice to go back on. `/plan` lists those that you have saved, and lets you change them.
