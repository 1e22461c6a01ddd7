"""Reading component packs as people save them. Internal to Longtable."""

from rules.packs.faults import Fault, PackError
from rules.packs.folder import PackFolder
from rules.packs.tables import Row

__all__ = ["Fault", "PackError", "PackFolder", "Row"]
