## A step that waits for Confirm

wendake-held = { $verb ->
        [take] Prendre { $label }
        [tribe] Choisir la tribu { $label }
        [use] Utiliser { $label }
       *[other] { $label }
    }
