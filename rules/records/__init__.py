"""Game records: whole games as text that replays without a seed. The format is in docs/records.md."""

from rules.records.reading import loads
from rules.records.record import MAX_BYTES, REASONS, Record, RecordError
from rules.records.replaying import positions, replay
from rules.records.writing import dumps

__all__ = ["MAX_BYTES", "REASONS", "Record", "RecordError", "dumps", "loads", "positions", "replay"]
