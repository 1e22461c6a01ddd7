## The game, for the host

wendake-description = Guidez une nation des Grands Lacs pendant sept manches, en équilibrant quatre domaines.
wendake-components-note = Wendake est un jeu de Danilo Sabia (Placentia Games, Renegade). Le matériel maison est le nôtre, non officiel. Faute de livret, les règles dites publiées suivent une fiche express française, modifiée sur deux points d’après notre souvenir du jeu et sur deux autres par des règles maison.
wendake-option-rules-help = Les règles dites de la fiche express suivent notre lecture de celle-ci : les tortues comptent les Femmes, les Guerriers et les canoës, une tuile écartée ne revient jamais, et chaque combinaison de masques n’a qu’une place.{ $version ->
        [1] {""}
       *[other] {" "}Un Rituel joué par le Feu sacré redevient aussi une action.
    }
wendake-turn-example = poser récolte; confirmer
wendake-emoji-key = { wendake-emoji-key-on-controls }, 🟫 cuir
wendake-emoji-key-on-controls = 🌽 maïs, 🫘 haricots, 🎃 courge, 🌱 légume au choix, 🐟 poisson, 🦫 castor, 🛶 canoë, 🐢 tortue, 💀 crâne (variole)
wendake-option-tribes = Tribus
    .name = tribus
    .description = Wendake : le même départ pour tout le monde, ou une tribu et son pouvoir par personne
wendake-option-tribes-common = Face commune
wendake-option-tribes-unique = Faces uniques
wendake-status-tribes = Choix des tribus
wendake-status-turns = Manche { $year } sur { $years }
wendake-status-restore = Mise à jour après la manche { $year } sur { $years }
wendake-status-over = Partie terminée

## Things

wendake-nothing = rien
wendake-none = aucune
wendake-nobody = personne
wendake-pair = { $name } : { $value }
wendake-vp = { $count } PV
wendake-some-woman = { $count ->
        [one] une Femme
       *[other] { $count } Femmes
    }
wendake-some-hunter = { $count ->
        [one] un Chasseur
       *[other] { $count } Chasseurs
    }
wendake-some-warrior = { $count ->
        [one] un Guerrier
       *[other] { $count } Guerriers
    }
wendake-census = { $woman } { $woman ->
        [one] Femme
       *[other] Femmes
    }, { $hunter } { $hunter ->
        [one] Chasseur
       *[other] Chasseurs
    }, { $warrior } { $warrior ->
        [one] Guerrier
       *[other] Guerriers
    }
wendake-card-skull = { $kind } avec un crâne
wendake-stage = { $stage ->
        [move] le Déplacement
        [mask] la Cérémonie des masques
        [show] la Cérémonie des masques
        [exchange] les échanges
        [recruit] le rappel des natifs
       *[trade] le Commerce
    }
wendake-ability-gain = gagnez { $goods }
    .picture = Vous gagnez : { $goods }
wendake-ability-exchange = { $count ->
        [one] 1 échange
       *[other] { $count } échanges
    } sans variole
    .picture =
        { $count ->
            [one] Échangez une ressource
           *[other] Échangez jusqu’à { $count } ressources
        }, sans risque de variole
wendake-ability-recruit = rappelez { $count ->
        [one] 1 natif
       *[other] { $count } natifs
    }
    .picture =
        { $count ->
            [one] Ramenez un natif
           *[other] Ramenez jusqu’à { $count } natifs
        } de la grande maison au village
wendake-ability-draw-mask = piochez { $count ->
        [one] 1 carte Masque
       *[other] { $count } cartes Masque
    }
    .picture =
        { $count ->
            [one] Piochez une carte Masque
           *[other] Piochez { $count } cartes Masque
        }
wendake-ability-action = action { $action } gratuite
    .picture = Action gratuite : { $action }
wendake-ability-bonus = +{ $points } quand l’action { $action } rapporte des points
    .picture = Quand l’action { $action } rapporte des points : +{ $points } en { $track }
wendake-ability-bonus-trade = +{ $points } quand vous dépensez des ressources pour l’Économie
    .picture = { wendake-ability-bonus.picture }
wendake-ability-ward = protège une fois de la variole
    .picture = Un crâne ne vous coûte aucun natif
