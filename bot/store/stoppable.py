"""Long work in a thread, which a stop does not wait for."""

import asyncio
import threading
from collections.abc import Callable


async def run_stoppable(work: Callable[[threading.Event], None]) -> None:
    """The event is set if the caller is cancelled, since a process cannot exit before its threads."""
    stop = threading.Event()
    try:
        await asyncio.to_thread(work, stop)
    finally:
        stop.set()
