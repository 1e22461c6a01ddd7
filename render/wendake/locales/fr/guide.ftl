## The panel's questions

wendake-ask-stock = -# Votre réserve : { $goods }
wendake-ask-hand = -# Vos cartes Masque : { $cards }
wendake-ask-no-hand = -# Vous n’avez pas encore de carte Masque.
wendake-ask-gains = -# Vos pouvoirs ajoutent { $gains } dès que vous jouez.
wendake-ask-tribe = **Choisissez votre tribu.** Chacune a ses ressources de départ, et un pouvoir une fois par manche.
wendake-ask-restore =
    {"*"}*Prenez une tuile avancée** contre une de celles qui sont sorties : { $tiles }.
    Ou confirmez pour les garder : mélangées, elles reviennent en haut.
wendake-ask-set-aside = Vous prenez **{ $tile }**. **Quelle tuile écartez-vous ?** { $rules ->
        [sheet] Elle quitte la partie.
       *[published] Vous pourrez la reprendre lors d’une autre mise à jour.
    }
wendake-ask-marker = **Tour { $round } sur 4 : posez un jeton.** { $markers ->
        [0] Les trois tuiles de la manche doivent être alignées.
        [1] Votre prochaine tuile fixe votre ligne.
       *[other] Il reste une tuile pour finir votre ligne.
    }
wendake-ask-order =
    Votre ligne est complète. **Confirmez** pour poser votre dernier jeton sur la piste d’ordre du tour.
    -# { $gives }
wendake-ask-fire =
    {"*"}*Quelle tuile le Feu sacré joue-t-il ?**
    -# Une action jouée ainsi ne passe pas côté Rituel.
wendake-ask-action = Action suivante sur la tuile : **{ $action }**.
wendake-ask-turtles = Cette Guerre vous vaut des tortues, au gain encore caché. **Confirmez** pour les prendre.
wendake-ask-move =
    {"*"}*Déplacez vos Gardes : il reste { $count } pas.**
    -# Un Éclaireur réserve une zone. Un Garde protège, et compte pour la Guerre.
wendake-ask-move-from = **Où va le Garde posté en { $territory } ?** Il reste { $count } pas.
wendake-ask-no-guard = Vous n’avez aucun Garde à déplacer. Un Rituel rappelle des Guerriers au village.
wendake-ask-draw = **Prenez une carte Masque**, puis montrez une combinaison. On ne revient pas sur une carte prise.
wendake-ask-skull = -# Un crâne est sans danger en main : il ne compte que sur la carte retournée après un troc.
wendake-ask-show = **Montrez une combinaison.** Vous gardez les cartes.
wendake-ask-no-show = Vos cartes ne forment aucune combinaison libre.
wendake-ask-trade =
    {"*"}*Troquez, achetez, puis dépensez.**
    -# Dans cet ordre, et sans obligation : { $count ->
        [one] 1 échange
       *[other] { $count } échanges
    }, une tuile Progrès, des ressources différentes pour l’Économie.
wendake-ask-barter =
    { $count ->
        [0] **Confirmez**
        [one] Troquez une fois de plus, ou **confirmez**
       *[other] Troquez encore jusqu’à { $count } fois, ou **confirmez**
    } pour retourner la carte de variole.
    -# L’achat et l’Économie viennent ensuite.
wendake-ask-buy =
    {"*"}*Achetez un Progrès, ou dépensez.**
    -# Une tuile si vous le pouvez et le voulez, puis des ressources différentes pour l’Économie.
wendake-ask-pay = **Dépensez des ressources différentes** : chacune rapporte 1 point d’Économie.
wendake-ask-exchange = **Échangez des ressources**, une contre une et sans variole. Il reste { $count ->
        [one] 1 échange
       *[other] { $count } échanges
    }.
wendake-ask-smallpox = -# Après un troc, une carte est retournée : un crâne 💀 envoie un natif dans la grande maison.
wendake-ask-warded = -# Après un troc, une carte est retournée, mais un crâne serait sans effet grâce à { $ward }.
wendake-ask-lose = 💀 **Variole : qui quitte le village** pour la grande maison ?
wendake-ask-ritual =
    {"*"}*Rituel : rappelez des natifs**, puis marquez 1 point par lot Femme, Chasseur et Guerrier du village.
    -# Village : { $village }. Grande maison : { $longhouse }.
wendake-ask-recruit =
    {"*"}*Rappelez des natifs au village.**
    -# Village : { $village }. Grande maison : { $longhouse }.
wendake-ask-end = **Confirmez** pour finir votre tour.
wendake-ask-swap = **Échangez deux tuiles** sans jeton : choisissez la première. Le jeton ne sert qu’une fois par partie, et vaut { $vp } si vous le gardez.
wendake-ask-swap-with = **Quelle tuile prend la place** de la case { $cell } ?
wendake-ask-by-hand = ✋ **Pas à pas.** Désormais, seule une étape forcée est automatique, et Confirmer termine le tour tel quel.

## What Confirm would do, and waste

wendake-confirm-recruit = ✅ Confirmer rappelle { $what }{ $gains }.
wendake-confirm-ritual = ✅ Confirmer célèbre le Rituel{ $gains }.
wendake-confirm-show = ✅ Confirmer montre « { $what } »{ $gains }.
wendake-confirm-pay = ✅ Confirmer dépense { $what }{ $gains }.
wendake-confirm-scouts = { $count ->
        [one] votre Éclaireur cède la place à une Femme ou un Chasseur
       *[other] { $count } Éclaireurs cèdent la place à des Femmes ou des Chasseurs
    }
wendake-confirm-also = ✅ En confirmant : { $what }.
wendake-warn-unused = Confirmer maintenant, c’est renoncer à jouer { $actions }.
wendake-warn-move = Confirmer maintenant, c’est perdre { $count } pas.
wendake-warn-exchange = Confirmer maintenant, c’est perdre { $count ->
        [one] 1 échange
       *[other] { $count } échanges
    }.
wendake-warn-buy = Vous avez encore de quoi acheter une tuile Progrès.
wendake-warn-unfinished = Confirmer maintenant interrompt { $task }.
wendake-warn-track-full = La piste est pleine : { $count ->
        [one] 1 point est perdu
       *[other] { $count } points sont perdus
    }.
wendake-warn-abilities = C’est votre dernier tour de la manche, et il vous reste à utiliser : { $abilities }.
wendake-warn-last-turn = C’est votre dernier tour de la partie.
wendake-warn-game-ends = Ce tour met fin à la partie.

## Menus and choices

wendake-menu-tribe = Choisir une tribu
wendake-menu-take = Prendre une tuile avancée
wendake-menu-set-aside = Écarter une tuile
wendake-menu-marker = Poser votre jeton
wendake-menu-fire = Choisir la tuile du Feu
wendake-menu-action = Jouer une étape
wendake-menu-deed = Envoyer un Éclaireur, ou attaquer
wendake-menu-guard = Poster un Garde
wendake-menu-from = Choisir quel Garde part
wendake-menu-draw = Prendre une carte
wendake-menu-show = Montrer une combinaison
wendake-menu-barter = Troquer
wendake-menu-buy = Acheter une tuile Progrès
wendake-menu-pay = Dépenser pour l’Économie
wendake-menu-natives = Choisir les natifs
wendake-menu-swap = Échanger des tuiles
wendake-menu-free = Pouvoirs et Éclaireurs (gratuit)
wendake-menu-more = Pouvoirs et autres choix
wendake-label-order = Ordre du tour
wendake-label-take = { $new }, à la place de : { $old }
wendake-label-set-aside = { $number } · { $tile }
wendake-label-keep = Garder mes trois tuiles
wendake-label-nobody = Personne
wendake-label-replace = { $area } : remplacer par { $native }
wendake-label-replace-all = Remplacer { $count } Éclaireurs
wendake-label-collect = Recevoir tous les gains
wendake-label-draw-deck = Piocher
wendake-label-draw-discard = Prendre { $card }
wendake-label-smallpox = Retourner la carte
wendake-label-barter-afford = Pour payer une tuile de niveau { $level }
wendake-label-barter-keep = Pour une tuile de niveau { $level } et plus d’Économie
wendake-label-barter-kinds = Pour avoir { $count } ressources différentes
wendake-label-every-show = Avec d’autres cartes…
wendake-label-every-buy = Avec d’autres légumes…
wendake-label-from = Un Garde posté en { $territory }…
wendake-label-skip = Passer : { $action }
wendake-label-done = { $stage ->
        [move] S’arrêter là
        [mask] Ne rien piocher
        [show] Ne rien montrer
        [exchange] Arrêter les échanges
        [recruit] Ne rappeler personne
       *[trade] Finir le Commerce
    }
wendake-label-end = Terminer le tour tel quel
wendake-label-swap = Échanger 2 tuiles
wendake-label-by-hand = Pas à pas
wendake-label-guided = Revenir au guide
wendake-what-cell = Case { $cell }
wendake-what-barter = Troc
wendake-what-level = Tuiles de niveau { $level }
wendake-each-year = à chaque manche : { $ability }
wendake-gives-nothing = Ne rapporte rien pour l’instant
wendake-gives-order = Vous jouerez en { $place ->
        [1] premier
        [2] deuxième
        [3] troisième
       *[4] quatrième
    } à la prochaine manche
wendake-gives-order-last = Sans effet à la dernière manche, mais un jeton doit y aller
wendake-gives-village = Village : { $natives }
wendake-gives-discard = Dans la défausse ; vous pourrez marquer { $points }
wendake-gives-stock = Il vous reste { $goods }
wendake-gives-swap = Dépense le jeton Échange de tuile, qui vaut { $vp }
wendake-gives-back = Écartée lors d’une manche précédente
wendake-gives-bonus = { $action } +{ $points }
wendake-prospect-move = { $count } pas de Garde
wendake-prospect-card = une carte, une combinaison
wendake-prospect-mask = { $points } ou mieux
wendake-prospect-trade = { $points }{ $level ->
        [0] {""}
       *[other] , ou Progrès niv. { $level }
    }
wendake-prospect-no-trade = aucune ressource pour commercer
wendake-prospect-fire = joue une tuile hors de votre ligne
wendake-walk-in-place = Sur place
wendake-walk-cost = { $route } · { $count } pas sur { $left }
wendake-walk-guard = { $territory } : Garde, depuis { $origin }
wendake-walk-scout = { $area } Éclaireur ({ $good })
wendake-walk-fight = { $place } : combattre { $piece ->
        [scout] l’Éclaireur
       *[guard] le Garde
    } de { $victim }
wendake-walk-drive = { $place } : déloger { $piece ->
        [woman] la Femme
       *[hunter] le Chasseur
    } de { $victim }
wendake-walk-fight-gives = les deux quittent la carte
wendake-walk-drive-gives = vous y placez un Éclaireur
wendake-walk-majority = { $change ->
        [1] un territoire de plus pour la Guerre
       *[other] un territoire de moins pour la Guerre
    }
wendake-word-deck = pioche
wendake-word-discard = défausse

## The first of two short choices

wendake-ask-move-to = **Que fait votre Garde en { $territory } ?**
wendake-ask-among-barter = **{ $good } : que prenez-vous en échange ?**
wendake-ask-among-level = **Quelle tuile Progrès achetez-vous ?**
wendake-ask-among-buy = **Avec quels légumes payez-vous ?**
wendake-ask-among-pay = **Quelles ressources dépensez-vous ?**
wendake-ask-among-show = **Quelles cartes montrez-vous ?**
wendake-group-barter = Donner : { $good }…
wendake-group-pay = Choisir { $count ->
        [one] 1 ressource
       *[other] { $count } ressources
    }…
wendake-group-territory = En { $territory }…
wendake-group-ways = { $count } possibilités
wendake-cost-native = −1 au village
