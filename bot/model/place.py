"""Where a table lives, or where an interaction came from."""

from typing import Literal

from pydantic import BaseModel


class Place(BaseModel, frozen=True):
    kind: Literal["channel", "thread", "direct", "nowhere"]
    channel_id: int = 0
    # For a thread: its channel or forum, and whether only its members see it.
    parent_id: int = 0
    private: bool = False

    @property
    def gets_posts(self) -> bool:
        return self.kind != "nowhere"

    @property
    def server_channel_id(self) -> int:
        """The channel whose permissions apply here."""
        return self.parent_id or self.channel_id


# For a table that is played in private answers alone.
NOWHERE = Place(kind="nowhere")
