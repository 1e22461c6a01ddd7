"""Python's collector, set for a process that lives for weeks."""

import gc

# New objects between two collections. At the usual 700, every few interactions would start one.
YOUNG_OBJECTS = 20_000


def settle() -> None:
    """Call it once a process has loaded what it keeps for good, which is then never searched for garbage."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
