## A step that waits for Confirm

wendake-held = { $verb ->
        [take] Prendre { $label }
        [tribe] Choisir la tribu { $label }
        [use] Utiliser { $label }
       *[other] { $label }
    }

## What was typed

wendake-refused-nothing-offered = Cette commande n’a rien à proposer pour l’instant. `/jouer` montre ce qui est possible, et pourquoi le reste ne l’est pas.
wendake-refused-barter-uneven = Le troc se fait un pour un. Nommez autant de ressources à recevoir qu’à donner : `troquer 2 maïs contre 2 poissons`.
wendake-refused-few-exchanges = Il ne vous reste { $count ->
        [one] qu’un échange
       *[other] que { $count } échanges
    }.

## Words that find a topic of the rulebook

wendake-keywords-overview = comment jouer règles but résumé
wendake-keywords-turn = grille rangée colonne diagonale
wendake-keywords-scoring = gagner gagnant vainqueur victoire décompte points pv égalité pistes
wendake-keywords-pieces = femme femmes chasseur chasseurs guerrier guerriers village grande maison
wendake-keywords-move = mouvement déplacer garde gardes éclaireur éclaireurs
wendake-keywords-trade = troc troquer acheter dépenser économie
wendake-keywords-mask = masque cartes piocher montrer
wendake-keywords-combat = combattre attaquer attaque
wendake-keywords-notation = taper saisir commandes

## What people type for a command, beside its name

wendake-synonyms-mark = pose, posez, placer, placez, jouer, joue, jouez
wendake-synonyms-move = déplace, déplacez, envoyer, bouger
wendake-synonyms-draw = piochez, tirer
wendake-synonyms-show = montre, montrez
wendake-synonyms-barter = troque, troquez, troc
wendake-synonyms-buy = achète, achetez
wendake-synonyms-pay = dépense, dépensez, payer
wendake-synonyms-skip = passe, passez
