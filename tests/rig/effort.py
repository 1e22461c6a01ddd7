"""How many cases the seeded tests try: few enough for every commit, or many with `THOROUGH=1`."""

import os


def cases(usual, *, thorough):
    return thorough if os.environ.get("THOROUGH") else usual
