"""Small helpers that the games share. There is no base class: a game takes what it needs."""
