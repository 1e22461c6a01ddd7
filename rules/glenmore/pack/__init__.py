"""The components of Glen More: their types (`components`), and reading and checking a pack (`files`)."""
