## What one turn gains or gives up beside another

wendake-asset-low = { $n } { $n ->
    [one] point
   *[other] points
} en { $what } (la piste qui limite son duo)
wendake-asset-high = { $n } { $n ->
    [one] point
   *[other] points
} en { $what }
wendake-asset-turtle = { $n } { $n ->
    [one] tortue
   *[other] tortues
}
wendake-asset-progress = { $n } { $n ->
    [one] tuile
   *[other] tuiles
} Progrès
wendake-asset-afford = le prix d’une tuile Progrès de niveau { $what }
wendake-asset-ceremony = une occasion de montrer des masques
wendake-asset-swap = le jeton Échange de tuile
wendake-asset-order = une place dans l’ordre du tour de la manche suivante
wendake-asset-majority = { $n } { $n ->
    [one] majorité
   *[other] majorités
}
wendake-asset-rival-majority = { $n } { $n ->
    [one] majorité ôtée
   *[other] majorités ôtées
} aux adversaires
wendake-asset-rival-majority-lost = { $n } { $n ->
    [one] majorité laissée
   *[other] majorités laissées
} aux adversaires
wendake-asset-rivals = { $n } { $n ->
    [one] pion adverse chassé
   *[other] pions adverses chassés
} de la carte
wendake-asset-tile = { $n } { $n ->
    [one] tuile
   *[other] tuiles
} avec { $what }
wendake-asset-yield = { $n } { $n ->
    [one] ressource
   *[other] ressources
} à chaque { $what }
wendake-asset-canoe = { $n } { $n ->
    [one] canoë
   *[other] canoës
}
wendake-asset-native = { $n } { $n ->
    [one] natif
   *[other] natifs
} en jeu
wendake-asset-set = { $n } { $n ->
    [one] trio
   *[other] trios
} au village (pour les Rituels)
wendake-asset-card = { $n } { $n ->
    [one] carte
   *[other] cartes
} Masque
wendake-asset-good = { $what } ×{ $n }
wendake-asset-line = une ligne où { $what } reste jouable cette manche
