wendake-plan-rule-best = The free one worth most, with the new card. No points are promised
    .label = Show my best combination
    .name = best
wendake-plan-rule-sure = The same, but the plan stops if what your cards make now is taken
    .label = Show my best, and no less than now
    .name = sure
wendake-plan-rule-most = On a tie: a Warrior, else a Hunter
    .label = On a skull, lose the native I have most of
    .name = lose most
wendake-plan-rule-woman = With none in the village, the native you have most of
    .label = On a skull, lose a Woman
    .name = lose woman
wendake-plan-rule-hunter = { wendake-plan-rule-woman }
    .label = On a skull, lose a Hunter
    .name = lose hunter
wendake-plan-rule-warrior = { wendake-plan-rule-woman }
    .label = On a skull, lose a Warrior
    .name = lose warrior
wendake-plan-rule-on = The rest of the plan is played, whatever is drawn
    .label = Go on
    .name = go on
wendake-plan-order = Your marker takes the first place that is still free by then.
wendake-plan-item-card = { $kind } on the discard pile
wendake-plan-item-turtle = turtle ({ $stack })
wendake-plan-item = { $item ->
    [woman] Women
    [hunter] Hunters
    [warrior] Warriors
   *[canoe] canoes
}
