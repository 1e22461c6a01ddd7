## A step that waits for Confirm

held-end = End the turn
hint-last-step = Last step: **{ $step }**
