list-and = { $others } et { $last }
seat-0 = Rouge
seat-1 = Bleu
seat-2 = Jaune
seat-3 = Violet
seat-4 = Orange
someone = Quelqu’un
computer-name = Ordinateur ({ $level ->
    [easy] facile
    [hard] difficile
   *[normal] normal
})
