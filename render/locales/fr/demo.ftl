## Le serveur de la démo

demo-channel = jeux-de-société
demo-role = modération
demo-ping-role = parties
button-league-play-out = Démo : finir cette ronde
demo-played-out = J’ai joué les parties de cette ronde jusqu’au bout, avec les coups de l’ordinateur facile pour tout le monde. Chaque fil a son dernier plateau.
refused-demo-round-over = Cette ronde est terminée. L’annonce de la ronde en cours a son propre bouton.
demo-welcome =
    ## Bienvenue sur Longtable
    Voici le vrai bot, dans une imitation de Discord qui tourne sur votre ordinateur. Au départ, vous êtes { $name }.
    1. Appuyez sur un bouton **Jouer** ci-dessous pour ouvrir une table, ou sur **Apprendre** pour un court tutoriel.
    2. Ajoutez un adversaire dans **Ordinateurs…**, ou changez de personne avec **Vous êtes**, en haut, et appuyez sur **Rejoindre**.
    3. Appuyez sur **Lancer**, puis sur **Jouer** sous le plateau, en étant la personne dont c’est le tour.

    Tapez `/` pour voir les commandes : { $help } dit ce que vous pouvez faire, { $end } libère la table, et { $league } ouvre une ligue.
    -# Les parties sont oubliées à l’arrêt de la démo.

## La page de la démo. Elle remplit elle-même $name, $what, $min et $max : rien ne peut dépendre de leur valeur.

demo-page = Longtable
    .title = Démo de Longtable
    .note = Démo hors ligne
    .playing-as = Vous êtes
    .channels = Salons
    .direct = Messages privés
    .private-thread = Fil privé
    .unread = Messages non lus
    .older = Voir les messages plus anciens
    .latest = Nouveaux messages
    .empty = Personne n’a encore rien dit ici.
    .app = APPLI
    .used = { $name } a utilisé { $what }
    .thinking = { $name } réfléchit…
    .private = Visible de vous uniquement
    .dismiss = Masquer
    .silent = Envoyé sans notification
    .thread-started = { $name } a ouvert un fil : { $what }
    .member-added = { $name } a ajouté { $what } au fil.
    .member-removed = { $name } a retiré { $what } du fil.
    .renamed = { $name } a changé le nom en { $what }.
    .pinned = { $name } a épinglé un message.
    .unknown = inconnu
    .hidden-channel = Accès refusé
    .message-link = message
    .spoiler = Texte masqué
    .enlarge = Agrandir l’image
    .download = Télécharger
    .close = Fermer
    .choose = Faites un choix
    .done = Valider
    .cancel = Annuler
    .submit = Envoyer
    .send = Envoyer
    .write = Tapez / pour les commandes
    .optional = facultatif
    .yes = Oui
    .no = Non
    .choose-file = Choisir un fichier
    .loading = Chargement…
    .no-match = Rien ne correspond.
    .no-suggestion = Aucune suggestion : votre texte sera envoyé tel quel.
    .no-command = Cette commande n’existe pas ici.
    .no-options = { $name } ne prend pas d’options.
    .needed = { $name } : ce champ est obligatoire.
    .not-listed = { $name } : choisissez dans la liste.
    .not-whole = { $name } : tapez un nombre entier.
    .not-number = { $name } : tapez un nombre.
    .too-low = { $name } : le minimum est { $min }.
    .too-high = { $name } : le maximum est { $max }.
    .too-short = { $name } : tapez au moins { $min } caractères.
    .too-long = { $name } : tapez au plus { $max } caractères.
    .how-many = Faites de { $min } à { $max } choix.
    .wrong-count = { $name } : faites de { $min } à { $max } choix.
    .too-large = { $name } : les fichiers sont limités à 10 Mo.
    .refused = Ce n’est plus possible ici. Regardez le dernier message et réessayez.
    .failed = La démo n’a pas pu le faire. Son terminal dit pourquoi.
    .no-answer = Le bot n’a pas répondu.
    .no-access = Vous ne pouvez pas voir ce salon.
    .no-message = Ce message a disparu, ou ne vous est pas destiné.
    .stopped = La démo ne répond plus. Si vous l’avez arrêtée, relancez-la et ouvrez sa nouvelle adresse.
