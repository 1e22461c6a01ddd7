glenmore-plan-behind = The tiles behind your figure will be gone by then.
glenmore-plan-item = { $item ->
    [coins] coins
    [card] cards
   *[vp] VP
}
