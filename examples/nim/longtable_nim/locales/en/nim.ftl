nim-description = Take counters from one heap at a time. The last counter decides the game.
nim-components-note = Nim is a traditional game.
nim-turn-example = take a 2; confirm

nim-option-rules-normal = the last counter wins
nim-option-rules-misere = the last counter loses

nim-command-take = Take counters from a heap
    .name = take
nim-step-take = Take { $arg2 } from heap { $arg1 }
nim-event-take = { $player } takes { $count } from heap { $heap }.
nim-no-too-few = Heap { $heap } has { $left } left, which is too few.
nim-heap = Heap { $heap }: { $count }

nim-topic-overview =
    The heaps start with { $heaps } counters. On your turn, take one or more counters from one heap.
    Whoever takes the last counter { $rules ->
        [misere] loses.
       *[normal] wins.
    }
    .title = How to play Nim
