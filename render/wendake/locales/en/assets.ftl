## What one turn gains or gives up beside another

wendake-asset-low = { $n } { $what } { $n ->
    [one] point
   *[other] points
} (the track that limits its pair)
wendake-asset-high = { $n } { $what } { $n ->
    [one] point
   *[other] points
}
wendake-asset-turtle = { $n } { $n ->
    [one] turtle
   *[other] turtles
}
wendake-asset-progress = { $n } progress { $n ->
    [one] tile
   *[other] tiles
}
wendake-asset-afford = the price of a level { $what } progress tile
wendake-asset-ceremony = a chance to show masks
wendake-asset-swap = the swap token
wendake-asset-order = a place in next year’s turn order
wendake-asset-majority = { $n } { $n ->
    [one] majority
   *[other] majorities
}
wendake-asset-rival-majority = { $n } { $n ->
    [one] majority
   *[other] majorities
} taken from rivals
wendake-asset-rival-majority-lost = { $n } { $n ->
    [one] majority
   *[other] majorities
} left to rivals
wendake-asset-rivals = { $n } rival { $n ->
    [one] piece
   *[other] pieces
} sent off the map
wendake-asset-tile = { $n } { $n ->
    [one] tile
   *[other] tiles
} with { $what }
wendake-asset-yield = { $n } { $n ->
    [one] resource
   *[other] resources
} at each { $what }
wendake-asset-canoe = { $n } { $n ->
    [one] canoe
   *[other] canoes
}
wendake-asset-native = { $n } { $n ->
    [one] native
   *[other] natives
} in play
wendake-asset-set = { $n } { $n ->
    [one] set
   *[other] sets
} of natives at home (for Rituals)
wendake-asset-card = { $n } mask { $n ->
    [one] card
   *[other] cards
}
wendake-asset-good = { $what } ×{ $n }
wendake-asset-line = a line on which { $what } can still be played this year
