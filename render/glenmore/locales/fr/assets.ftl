## What one turn gains or gives up beside another

glenmore-asset-lead = { $n } PV au prochain décompte ({ $source })
glenmore-asset-bonuses = { $n } PV de cartes en fin de partie
glenmore-asset-rivals = { $n } PV { $n ->
    [one] ôté
   *[other] ôtés
} aux adversaires au prochain décompte
glenmore-asset-rivals-lost = { $n } PV au profit des adversaires au prochain décompte
glenmore-asset-tempo = { $n } { $n ->
    [one] case
   *[other] cases
} de tempo sur la piste
glenmore-asset-producer = { $n } { $n ->
    [one] tuile
   *[other] tuiles
} de production
glenmore-asset-outlet = { $n } { $n ->
    [one] tuile
   *[other] tuiles
} de commerce ou de distillation
glenmore-asset-site = une case libre qui active { $n } { $n ->
    [one] tuile
   *[other] tuiles
} de plus
