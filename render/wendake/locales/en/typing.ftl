## A step that waits for Confirm

wendake-held = { $verb ->
        [take] Take { $label }
        [tribe] Choose tribe { $label }
        [use] Use { $label }
       *[other] { $label }
    }
