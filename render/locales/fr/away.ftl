## Le congé

command-away = Arrêter vos pendules lentes jusqu’à une date, ou revenir
    .name = congé
argument-until = Votre dernier jour de congé, ou sa durée : 14 juillet, vendredi, 10 jours. Pour revenir : retour
    .name = fin
away-until = 🌴 Vous êtes en congé jusqu’au { $until }. Jours restants ensuite : { $left } sur { $most } par an.
away-not = Vous n’êtes pas en congé. Jours de congé restants : { $left } sur { $most } par an.
away-explained = Pendant un congé, vos tables sont prévenues, et vos pendules et rappels s’arrêtent, sauf dans les parties en direct. Les échéances d’une ligue ne bougent pas. Vous pouvez toujours jouer. Tout jour entamé compte ; si vous revenez plus tôt, vous gardez les autres.
away-zone = -# Les dates sont lues dans votre fuseau, { $zone }, que `/réglages moi` modifie.
away-back = Bon retour. { $count ->
    [0] Aucune partie ne vous attend.
    [one] Une partie vous attend.
   *[other] { $count } parties vous attendent.
}
away-form-title = Congé
away-form-until = Votre dernier jour de congé, ou sa durée
away-form-examples = 14 juillet, vendredi, 10 jours
button-away = Congé…
button-away-days = { $days } jours
button-away-date = Choisir une date
button-away-back = Je suis de retour
notice-away = 🌴 { $seat } est en congé jusqu’au { $until }. D’ici là, sa pendule et ses rappels sont arrêtés.
notice-no-longer-away = { $seat } n’est plus en congé.
post-away = 🌴 en congé jusqu’au { $until }
games-away = 🌴 { $player } est en congé jusqu’au { $until }
refused-not-away = Vous n’êtes pas en congé : rien n’a changé. `/parties` montre ce qui vous attend.
refused-no-days-away = Vous avez pris vos { $most } jours de congé, et en retrouverez le { $time }. D’ici là, vous pouvez demander `/partie pause`, ou prêter votre place avec `/partie place`.
refused-too-long-away = Un congé jusqu’au { $until } prend { $days } jours, et vous en avez { $left } : de quoi aller jusqu’au { $latest }. Rien n’a changé. Pour plus longtemps, demandez `/partie pause`, ou prêtez votre place avec `/partie place`.
refused-no-such-date = Je ne reconnais pas de date dans « { $text } ». Essayez « 14 juillet », « vendredi » ou « 10 jours ». Rien n’a changé.
refused-date-past = « { $text } » est dans le passé. Donnez votre dernier jour de congé, ou « retour » pour revenir. Rien n’a changé.
refused-ambiguous-date = « { $text } » peut désigner le { $one } ou le { $other }. Écrivez le nom du mois. Rien n’a changé.
