"""What a game provides to be shown and played. Everything here gets views, never a state.

`render/<game>/` has four modules or packages: `picture` (PAINTER), `words` (NARRATOR), `guide`
(GUIDE) and `manual` (MANUAL).
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from PIL.Image import Image

from render.voice import Voice
from rules.game import Pack, View
from rules.steps import Event, IllegalStep, Step

BOARD = "board"
# A part whose id begins so is composed for the panel: as wide as a close-up, and one of these heights.
COMPOSED = "panel-"
FRAME_HEIGHTS = (580, 720, 860)


@dataclass(frozen=True)
class Scene:
    """All that a picture may show."""

    view: View
    locale: str = "en"
    # By seat, the raw names to try in order (nickname, account name). The seat's label comes last.
    names: tuple[tuple[str, ...], ...] = ()
    # What just happened, to be marked.
    events: tuple[Event, ...] = ()
    # Labels to pin on the legal choices, by the game's own targets, such as {"cell:n1e2": "3"}.
    marks: Mapping[str, str] = field(default_factory=dict)
    # The height of a COMPOSED part.
    frame_height: int = FRAME_HEIGHTS[-1]
    # What came before `events`, since the last turn of the player to move. It is marked too.
    earlier: tuple[Event, ...] = ()
    # A frame of an animation, which calls on nobody to play.
    is_replay: bool = False
    # A turn under review, which is not over in the view.
    is_review: bool = False


class Part(NamedTuple):
    """A close-up that anyone may call up."""

    id: str
    label: str
    emoji: str


class Painter(Protocol):
    def parts(self, view: View, voice: Voice) -> Sequence[Part]:
        """The public close-ups, `score` among them. BOARD, the posted picture, is not listed."""

    def paint(self, scene: Scene, part: str) -> Image:
        """Draw BOARD, a part, or a part that only a prompt or `Narrator.secrets` names."""

    def component(self, pack: Pack, target: str, locale: str) -> Image:
        """Draw one tile, card or action large, for `Topic.picture`."""

    def legend_titles(self, locale: str) -> Sequence[str]:
        """A title for each page of the legend."""

    def legend(self, locale: str, page: int = 0) -> Image: ...

    def proof_sheet(self, pack: Pack, locale: str) -> Image:
        """Draw every component of a pack, for proof-reading."""


class Secrets(NamedTuple):
    text: str
    part: str


class Narrator(Protocol):
    """Markdown for Discord. Text from a pack is escaped; the host cuts long text into pages."""

    def narrate(self, events: Sequence[Event], view: View, voice: Voice) -> Sequence[str]:
        """Tell the events, which led to `view`: a line for each turn or part of one, and each scoring."""

    def is_scoring(self, event: Event) -> bool:
        """Whether followers of the table should hear of it."""

    def status(self, view: View, voice: Voice) -> str:
        """How far the game is, in a few words: `Year 3 of 7`."""

    def describe(self, view: View, voice: Voice) -> str:
        """The whole position, enough to play by with a screen reader."""

    def score_sheet(self, view: View, voice: Voice) -> str:
        """Each player's points line by line and, before the end, what the next scoring would give."""

    def asset(self, key: str, change: int, view: View, voice: Voice) -> str:
        """So much more, or less, of a key of `Game.assets`, as a noun phrase. Empty if not worth saying."""

    def secrets(self, view: View, voice: Voice) -> Secrets | None:
        """What only the view's seat knows; None in a game without secrets."""

    def refusal(self, error: IllegalStep, view: View, voice: Voice) -> str:
        """Why a step was refused, and what to do."""


@dataclass(frozen=True)
class Choice:
    """One tap. It plays `steps`, then opens the prompt `focus`; either may be empty.

    Only the last step may reveal something or end the turn. Text is plain, not markdown.
    """

    key: str  # unique in its prompt, the same in every language, at most 100 characters
    label: str  # at most 80 characters; about 30 fit a button on a phone
    detail: str = ""  # what it costs and gives, at most 100 characters
    steps: tuple[Step, ...] = ()
    focus: str = ""
    emoji: str | None = None
    manual: bool = False  # from here on, add no default steps to this draft
    cost: str = ""  # what it spends besides what the label says; a button shows it after the label


@dataclass(frozen=True)
class Menu:
    """Choices of one kind. The host makes a select of them, with pages past 25, or else buttons."""

    title: str
    choices: tuple[Choice, ...]
    buttons: bool = False  # a row for each 5; the details go in the panel's text
    tools: bool = False  # not answers to the question, so its buttons do not stand out
    aside: bool = False  # a few choices that are seldom wanted, listed after the panel's views


@dataclass(frozen=True)
class Sheet:
    """Markdown that the panel shows on request, and that is only written then."""

    id: str
    label: str
    emoji: str
    write: Callable[[], str] = field(compare=False, repr=False)


@dataclass(frozen=True)
class Prompt:
    """What the panel asks now. Menus that need more than 3 rows, or more room than there is, are merged."""

    text: str  # markdown
    menus: tuple[Menu, ...] = ()
    # At most 2 Confirm buttons, each committing the draft with its own steps, whose last reveals
    # or ends the turn. The first is what a plain Confirm does; one that ends the turn has label "".
    confirms: tuple[Choice, ...] = ()
    warnings: tuple[str, ...] = ()  # what confirming now would waste or set off
    unavailable: tuple[tuple[str, str], ...] = ()  # (what, why not), shown on request
    part: str = BOARD
    marks: Mapping[str, str] = field(default_factory=dict)
    aids: tuple[str, ...] = ()  # lines of markdown, shown small while there is room, and else on request
    sheets: tuple[Sheet, ...] = ()


class Held(NamedTuple):
    """A step that waits for Confirm."""

    name: str  # plain text
    warnings: tuple[str, ...] = ()  # what it would waste or set off


class Guide(Protocol):
    """Turns legal steps into few taps, by fixed rules. `view` is the mover's, with the draft applied."""

    @property
    def commands(self) -> tuple[str, ...]:
        """The game's slash subcommands, each with one autocompleted argument.

        Each has a message `<game>-command-<name>` (its description) with the attributes `.name`,
        `.argument` and `.argument-description`.
        """

    @property
    def bare_commands(self) -> tuple[str, ...]:
        """Those of `commands` whose argument may be left out. `read` then gets empty text."""

    @property
    def main_verbs(self) -> tuple[str, ...]:
        """The verbs of a turn's main choice. A typed line that makes it again replaces the draft."""

    @property
    def has_secrets(self) -> bool:
        """Whether the game gets a `hand` command."""

    def prompt(self, view: View, focus: str, voice: Voice) -> Prompt:
        """Ask for the next choice. Every legal step can be reached from the focus ""."""

    def default(self, view: View, manual: bool) -> Step | None:
        """A step to add unasked: forced, or (unless `manual`) with one sensible answer.

        Never one that reveals or ends the turn.
        """

    def held(self, view: View, step: Step, voice: Voice) -> Held:
        """Describe a legal step that reveals something or ends the turn."""

    def offers(self, view: View, command: str, voice: Voice) -> Sequence[Choice]:
        """What a slash command can play now. Each has steps, and a key that `read` accepts."""

    def read(self, view: View, command: str, text: str, voice: Voice) -> Choice:
        """Resolve an offer's key, a label, a name or the notation, or raise IllegalStep with the cause."""


class PlanWords(Protocol):
    """Only for a game that has a planner, in `words/plans.py`."""

    @property
    def rules(self) -> tuple[str, ...]:
        """Its own rules for crossing a draw. Each has a message: see `render.plan_text.rule_key`."""

    def item(self, view: View, key: str, voice: Voice) -> str:
        """Name a key of `Planner.gains`, in markdown."""

    def caveats(self, view: View, events: Sequence[Event], voice: Voice) -> Sequence[str]:
        """How a plan that starts from `view`, with these events so far, differs from a real turn."""


class Topic(NamedTuple):
    """An entry of the rulebook."""

    id: str  # the same in every language, at most 60 characters
    title: str
    text: str  # markdown, at most 1500 characters
    picture: str | None = None  # a target for Painter.component
    keywords: str = ""  # words that should find it, beside those of its title


class Screen(NamedTuple):
    """Something that the tutorial says between two turns, with a Continue button."""

    id: str  # the same in every language, at most 60 characters
    text: str  # markdown; a phone shows about 250 characters with a picture, and 750 without
    part: str = ""  # the picture, if any


# The most that fits a phone's panel, beside the question, the picture and the controls.
LESSON_LIMIT = 160


class Manual(Protocol):
    @property
    def tutorial_seed(self) -> int:
        """The seed of the tutorial: a two-player game in which the newcomer has seat 0."""

    def topics(
        self, pack: Pack, options: Mapping[str, str], voice: Voice, version: int | None = None
    ) -> Sequence[Topic]:
        """The short rulebook, overview first, then every tile, card and action.

        It states one `version` of the rules, the latest by default.
        """

    def lesson(self, view: View, focus: str, turns_played: int, voice: Voice) -> str | None:
        """Coaching above the newcomer's prompt, within LESSON_LIMIT; None once the lessons are over."""

    def screens(self, view: View, turns_played: int, voice: Voice) -> Sequence[Screen]:
        """Every screen that is due by now, in order. The host shows each once, and then names the winner."""
