legend-paged = { $heading } · page { $page } sur { $pages }
legend-previous = Précédente
legend-next = Suivante
legend-pages = Aller à une page…
