list-and = { $others } and { $last }
seat-0 = Red
seat-1 = Blue
seat-2 = Yellow
seat-3 = Purple
seat-4 = Orange
someone = Someone
computer-name = Computer ({ $level ->
    [easy] easy
    [hard] hard
   *[normal] normal
})
