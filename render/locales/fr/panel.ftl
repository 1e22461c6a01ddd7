## The panel's last menu

panel-views = Vues, détails et options…
panel-look-question = Revenir à l’image de ce choix
panel-look-recap = Depuis votre dernier tour, et détails
panel-look-details = Ce tour en détail
