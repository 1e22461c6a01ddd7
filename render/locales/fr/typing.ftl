## A step that waits for Confirm

held-end = Terminer le tour
hint-last-step = Dernière étape : **{ $step }**
