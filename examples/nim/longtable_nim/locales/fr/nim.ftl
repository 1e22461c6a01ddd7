nim-description = Prenez des jetons dans un tas à la fois. Le dernier jeton décide de la partie.
nim-components-note = Nim est un jeu traditionnel.
nim-turn-example = prendre a 2; confirmer

nim-option-rules-normal = le dernier jeton gagne
nim-option-rules-misere = le dernier jeton perd

nim-command-take = Prendre des jetons dans un tas
    .name = prendre
nim-step-take = Prendre { $arg2 } dans le tas { $arg1 }
nim-event-take = { $player } en prend { $count } dans le tas { $heap }.
nim-no-too-few = Il en reste { $left } dans le tas { $heap }, ce qui est trop peu.
nim-heap = Tas { $heap } : { $count }

nim-topic-overview =
    Les tas commencent avec { $heaps } jetons. À votre tour, prenez un ou plusieurs jetons dans un seul tas.
    Qui prend le dernier jeton { $rules ->
        [misere] perd.
       *[normal] gagne.
    }
    .title = Comment jouer à Nim
