list-and = { $others } et { $last }
seat-0 = Rouge
seat-1 = Bleu
seat-2 = Jaune
seat-3 = Violet
seat-4 = Orange
someone = Quelqu’un
computer-level = { $level ->
    [easy] facile
    [hard] difficile
    [master] maître
   *[normal] normal
}
computer-seat-0 = Bot rouge
computer-seat-1 = Bot bleu
computer-seat-2 = Bot jaune
computer-seat-3 = Bot violet
computer-seat-4 = Bot orange
computer-with-level = { $name } ({ computer-level })
computer-name = Ordinateur ({ computer-level })
