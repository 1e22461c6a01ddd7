legend-paged = { $heading } · page { $page } sur { $pages }
legend-previous = Précédente
legend-next = Suivante
legend-pages = Aller à une page…
legend-own-emoji = Dans les messages :
legend-stand-ins = -# Dans le texte des boutons et des menus : { $key }.
