## What one turn gains or gives up beside another

glenmore-asset-lead = { $n } VP at the next scoring ({ $source })
glenmore-asset-bonuses = { $n } VP from cards at the end
glenmore-asset-rivals = { $n } VP kept from the rivals at the next scoring
glenmore-asset-rivals-lost = { $n } VP left to the rivals at the next scoring
glenmore-asset-tempo = { $n } { $n ->
    [one] space
   *[other] spaces
} of tempo on the track
glenmore-asset-producer = { $n } { $n ->
    [one] tile that produces
   *[other] tiles that produce
}
glenmore-asset-outlet = { $n } { $n ->
    [one] tile that trades or distils
   *[other] tiles that trade or distil
}
glenmore-asset-site = a free cell that activates { $n } more { $n ->
    [one] tile
   *[other] tiles
}
