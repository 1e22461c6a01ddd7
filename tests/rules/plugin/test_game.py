"""What the defaults add to the contract: the computer's levels, packs, saving and secrets."""

import pytest

from rules import GAMES, IllegalStep, Step
from rules.game import PLAIN_LEVELS
from rules.packs import PackError
from rules.simulation import Match, play

WITH_COMPONENTS = """
from dataclasses import dataclass
from rules.plugin import Rules
from tests.rig.games import Race

@dataclass(frozen=True)
class Components:
    goal: int = 10
    names: tuple[str, ...] = ('é "a"', "b")

    def __post_init__(self):
        if self.goal < 1:
            raise ValueError("the goal must be 1 or more")

class Long(Race):
    @classmethod
    def start(cls, setup, chance):
        return cls(setup.components.goal, 2, [0, 0])

RULES = Rules(title="Race", position=Long, player_counts=(2,), verbs=("add",), components=Components)
"""


def test_each_level_finds_the_winning_step_more_often_than_the_one_below(plugins):
    """In a race to 16 by ones and twos, only adding 1 leaves a multiple of three."""
    game = GAMES[plugins.add_with_options("race")]
    view = game.start(2, 0, {"rules": "long"}).view(0)
    found = [
        sum(game.plan(view, level, seed) == (Step("add", ("1",)),) for seed in range(8))
        for level in PLAIN_LEVELS
    ]
    assert found[0] < found[1] < found[2] == 8, found


def test_the_lowest_level_beats_chance(plugins):
    match = Match(plugins.add("race"), ("easy", "random"))
    assert sum(play(match, seed).wins[0] for seed in range(40)) >= 28


def test_a_plugins_own_player_is_used_for_the_levels_that_it_takes(plugins):
    game = GAMES[plugins.add_with_secrets()]
    state = game.start(2, 0)
    state.apply(Step("draw"))
    # On the game's last turn, only the higher card wins.
    position = state.position
    position.hands[0], position.last, position.shown = [200, 800], 500, 5
    assert game.plan(state.view(0), "easy", 0) == (Step("show", ("200",)),)
    assert game.plan(state.view(0), "normal", 0)[-1] == Step("show", ("800",))


def test_a_view_does_not_depend_on_anothers_secret(plugins):
    state = GAMES[plugins.add_with_secrets()].start(2, 0)
    state.apply(Step("draw"))
    twin = state.copy()
    twin.position.hands[0] = [101, 102]
    assert twin.view(0) != state.view(0)
    assert twin.view(1) == state.view(1) and twin.view(None) == state.view(None)


def test_chance_and_secrets_wait_for_confirm(plugins):
    state = GAMES[plugins.add_with_secrets()].start(2, 0)
    assert state.reveals(Step("draw")) and not state.ends_turn(Step("draw"))
    state.apply(Step("draw"))
    assert [state.reveals(step) for step in state.legal_steps()] == [True, True, False]


def test_text_that_starts_with_no_verb_is_unreadable(plugins):
    game = GAMES[plugins.add("race")]
    assert game.parse("  ADD  2 ") == Step("add", ("2",))
    for text in ("", "take 2", "add " + "1" * 100):
        with pytest.raises(IllegalStep, match="unreadable"):
            game.parse(text)


@pytest.mark.parametrize(
    "damage",
    [{"game": "other"}, {"position": {}}, {"position": None}, {"chance": []}, {"turn": None}, {"version": 2}],
    ids=str,
)
def test_a_damaged_position_is_refused(plugins, damage):
    game = GAMES[plugins.add("race")]
    with pytest.raises(ValueError, match=r"saved game|version"):
        game.load(game.start(2, 0).to_json() | damage)


def test_one_game_refuses_anothers_pack_and_view(plugins):
    one, other = (GAMES[game_id] for game_id in plugins.add_many(2))
    with pytest.raises(ValueError, match="not a pack for Race1"):
        one.start(2, 0, pack=other.default_pack)
    with pytest.raises(ValueError, match="not of Race1"):
        one.sample(other.start(2, 0).view(0), 0)


@pytest.fixture
def edited(plugins, tmp_path):
    """Exports a game's pack, replaces some of its text, and reads it."""
    game = GAMES[plugins.add("race", files={"game.py": WITH_COMPONENTS})]

    def edited(old, new):
        game.export_pack(tmp_path)
        file = tmp_path / "race.toml"
        file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
        return game.read_pack(tmp_path)

    return edited


def test_a_pack_changes_the_components(edited):
    game = GAMES["race"]
    assert edited("", "") == game.default_pack
    state = game.start(2, 0, pack=edited("goal = 10", "goal = 1"))
    assert state.legal_steps() == (Step("add", ("1",)),)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("goal = 10", "goal = 0", "race.toml: components: the goal must be 1 or more"),
        ("goal = 10", "goal = true", "race.toml: components, goal: "),
        ("goal = 10", "gaol = 12", "race.toml: components, gaol: "),
        ("goal = 10", "goal = ", "race.toml: line 7"),
        ('"standard"', '"my pack!"', "race.toml: id: "),
        ("format = 1", "format = 2", "race.toml: format: "),
    ],
)
def test_a_faulty_pack_is_refused_with_the_place(edited, old, new, fault):
    with pytest.raises(PackError, match=fault):
        edited(old, new)
