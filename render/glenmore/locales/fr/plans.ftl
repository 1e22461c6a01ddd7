glenmore-plan-behind = Les tuiles derrière votre pion ne seront plus là.
glenmore-plan-item = { $item ->
    [coins] pièces
    [card] cartes
   *[vp] PV
}
