"""Wendake's components: their types (`components`), and reading and checking a pack (`files`)."""
