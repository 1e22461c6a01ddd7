"""Python's collector and the C allocator, set for a process that lives for weeks."""

import ctypes
import gc
import sys
import threading
import time

# New objects between two collections. At the usual 700, every few interactions would start one.
YOUNG_OBJECTS = 20_000
TRIM_SECONDS = 5


def settle() -> None:
    """Call it once a process has loaded what it keeps for good, which is then never searched for garbage."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)


def keep_trimming() -> None:
    """Hand freed pages back to the system from now on. Left alone, glibc keeps what a rush once needed."""
    trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None
    if trim is None:
        return

    def run() -> None:
        while True:
            time.sleep(TRIM_SECONDS)
            trim(0)

    threading.Thread(target=run, name="trim", daemon=True).start()
