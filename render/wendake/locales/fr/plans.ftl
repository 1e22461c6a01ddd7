wendake-plan-rule-best = La meilleure qui soit libre, avec la nouvelle carte. Aucun point n’est promis
    .label = Montrer ma meilleure combinaison
    .name = meilleure
wendake-plan-rule-sure = De même, mais le plan s’arrête si ce que vos cartes font déjà est pris
    .label = Ma meilleure, et pas moins qu’à présent
    .name = sûre
wendake-plan-rule-most = À égalité : un Guerrier, sinon un Chasseur
    .label = Sur un crâne, perdre ce dont j’ai le plus
    .name = perdre le plus
wendake-plan-rule-woman = À défaut, ce dont votre village a le plus
    .label = Sur un crâne, perdre une Femme
    .name = perdre femme
wendake-plan-rule-hunter = { wendake-plan-rule-woman }
    .label = Sur un crâne, perdre un Chasseur
    .name = perdre chasseur
wendake-plan-rule-warrior = { wendake-plan-rule-woman }
    .label = Sur un crâne, perdre un Guerrier
    .name = perdre guerrier
wendake-plan-rule-on = La suite du plan est jouée, quel que soit le tirage
    .label = Continuer
    .name = continuer
wendake-plan-order = Votre marqueur prendra la première place encore libre.
wendake-plan-item-card = { $kind } sur la défausse
wendake-plan-item-turtle = tortue ({ $stack })
wendake-plan-item = { $item ->
    [woman] Femmes
    [hunter] Chasseurs
    [warrior] Guerriers
   *[canoe] canoës
}
