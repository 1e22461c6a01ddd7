list-and = { $others } and { $last }
seat-0 = Red
seat-1 = Blue
seat-2 = Yellow
seat-3 = Purple
seat-4 = Orange
someone = Someone
computer-level = { $level ->
    [easy] easy
    [hard] hard
    [master] master
   *[normal] normal
}
computer-seat-0 = Red Bot
computer-seat-1 = Blue Bot
computer-seat-2 = Yellow Bot
computer-seat-3 = Purple Bot
computer-seat-4 = Orange Bot
computer-with-level = { $name } ({ computer-level })
computer-name = Computer ({ computer-level })
