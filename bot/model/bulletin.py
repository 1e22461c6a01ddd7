"""A public message that belongs to no table, such as a list of open tables or a league's standings."""

from pydantic import BaseModel


class Bulletin(BaseModel):
    """It is written when it is sent, from what is stored then, by whatever is registered for its kind."""

    kind: str
    # What it is about, such as a server's or a league's id, and which of that subject's messages it is.
    subject: int
    part: str = ""
    channel_id: int
    # A lasting one is edited in place each time. Any other is posted once, and forgotten.
    lasting: bool = True
    facts: dict[str, str | int] = {}
