## Help

help-no-game = **Aucune partie dans ce salon.** Ouvrez-en une avec un bouton ci-dessous ou `/partie nouvelle`, ou cherchez du monde avec `/trouver`. Vous pouvez jouer en solo contre l’ordinateur.
help-game = - **{ $game }** · { $description }
help-can-join = **Une table de { $game } est ouverte ici.** Appuyez sur **Rejoindre** pour y prendre place.
help-in-lobby = **Vous avez une place à { $game }.** Appuyez sur **Lancer** quand tout le monde est là. La personne qui a créé la table peut ajouter des ordinateurs depuis son menu.
help-your-turn = **C’est à vous de jouer à { $game }.** Appuyez sur **Jouer** : personne d’autre ne voit vos choix, **Retour** en annule un, et rien ne compte avant **Confirmer**.
    Vous pouvez aussi utiliser les commandes `/{ $command }`, ou saisir tout un tour : `/jouer tour:{ $example }`
help-waiting = **C’est au tour de quelqu’un d’autre à { $game }.** On vous préviendra quand ce sera à vous, et `/planifier` permet de préparer votre tour. **Plus** permet d’annuler, de faire une pause ou de prêter votre place.
help-watching = **Une partie de { $game } se joue ici.** Sous le dernier plateau, **Voir de plus près** en montre chaque élément. **Plus** permet de suivre la partie ou de la revoir.
help-watching-paused = **La partie de { $game } de ce salon est en pause**, jusqu’à ce que quelqu’un à la table la reprenne. **Plus** permet de la suivre ou de la revoir.
help-watching-shelved = **La partie de { $game } de ce salon est rangée.** La table peut la reprendre ; d’ici là, `/partie nouvelle` en ouvre une autre.
help-paused = **Votre partie de { $game } est en pause**, pendules arrêtées. Toute personne à la table peut la reprendre.
help-shelved = **Votre partie de { $game } est rangée** : plus personne ne jouait, ou je ne pouvais plus écrire ici. Rien n’est perdu, toute personne à la table peut la reprendre.
help-lent = **L’ordinateur joue à votre place à { $game }.** Vous pouvez la reprendre à tout moment.
help-lent-waits = **Votre place à { $game } est prêtée.** Personne ne joue : la partie attend que quelqu’un reprenne sa place.
help-commands = **Apprendre** `/tutoriel` `/règles` `/légende` `/conseil`
    { "**" }Regarder** `/plateau` `/score` `/parties` `/stats` `/classement`
    { "**" }Concourir** `/défi` `/ligue`
    { "**" }Gérer** `/partie` `/réglages` `/congé` `/oublier`
which-game = Quel jeu ?
legend-heading = **Les icônes de { $game }**

## Lists

games-yours = { $count ->
    [0] Vous n’avez aucune table en cours. `/partie nouvelle` en ouvre une.
   *[other] **Vos tables**
}
games-server = { $count ->
    [0] Aucune table n’est ouverte dans les salons que vous voyez. `/partie nouvelle` en ouvre une.
   *[other] **Les tables de ce serveur**
}
games-line = { $standing ->
    [yours] ➡️ **À vous de jouer**
    [asked] 🗳️ **Votre réponse est attendue**
    [lobby] 🪑 Ouverte
    [lent] 🤖 Place prêtée à l’ordinateur
    [paused] ⏸️ En pause
    [shelved] 📦 Rangée
   *[running] 🎲 En cours
} · { $game } · { $link }
games-more = … et { $count } de plus.
games-challenge = 🏁 Votre essai au défi de la semaine est inachevé, et se clôt { $time } : `/défi`

## Settings

settings-mine = **Vos réglages**, sur tous les serveurs
    Avis : { $notices }
    Plage de calme : { $quiet }
    Fuseau horaire : { $zone }
settings-quiet = de { $start } h à { $end } h
settings-never-quiet = aucune
settings-server = **Les réglages de ce serveur**
    Langue des nouvelles tables : { $language }
    Rythme des nouvelles tables : { $pace }
    Où ouvrir une partie : { $channels }
settings-opener-language = celle du serveur, ou de la personne qui ouvre la table
settings-anywhere = dans tous les salons

## Running a table

button-allow-hints = Permettre les conseils
done-hints = Les conseils sont permis : essayez `/conseil` à votre tour.
done-offered = Votre offre est dans le salon. **Refuser** la retire.
duration-days = { $days } j { $hours } h
duration-hours = { $hours } h { $minutes } min
duration-minutes = { $minutes } min
