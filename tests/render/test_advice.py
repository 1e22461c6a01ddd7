"""The sentences that say why a turn is good."""

import re

import pytest

from render import advice
from render.registry import narrator
from render.voice import Voice
from rules import GAMES
from rules.review import turns_of
from tests.rules.glenmore.scenes import clan, scene
from tests.rules.samples import finished
from tests.rules.wendake.tables import Table


def why(state, steps, locale="en", instead_of=""):
    view = state.view(state.to_move)
    better, played = (
        [GAMES[view.game].parse(text) for text in each.split(",") if text] for each in (steps, instead_of)
    )
    return re.sub(r"\s", " ", advice.why(view, better, Voice(locale), played))


@pytest.mark.parametrize(
    ("locale", "sentence"),
    [
        (
            "en",
            "beside the turn played, it gains 1 space of tempo on the track and 1 wood. It gives up 1 grain.",
        ),
        ("fr", "il rapporte 1 case de tempo sur la piste et 1 bois. Il fait perdre 1 céréale."),
    ],
)
def test_two_turns_of_glen_more_differ_by_their_goods_and_their_tempo(locale, sentence):
    state = scene(clan(), track="0-forest-road 0-field-road")
    forest, field = (f"take 0-{tile}-road, place e1, activate e1, end" for tile in ("forest", "field"))
    assert why(state, forest, locale, instead_of=field).endswith(sentence)


def test_a_hint_in_glen_more_counts_the_lead_and_the_price():
    state = scene(clan(coins=3), track="1-distillery")
    sentence = why(state, "take 1-distillery, buy stone, place n1, end")
    assert "it gains 1 VP at the next scoring (whisky), 1 whisky" in sentence
    assert sentence.endswith("It costs 1 coin.")


@pytest.mark.parametrize(
    ("locale", "gain", "cost"),
    [("en", "it gains 1 canoe", "It gives up 1 canoe"), ("fr", "rapporte 1 canoë", "fait perdre 1 canoë")],
)
def test_what_a_turn_of_wendake_gains_the_other_gives_up(locale, gain, cost):
    table = Table()
    assert gain in why(table.state, "mark 9, canoe, fish, end", locale, instead_of="order, end")
    assert cost in why(table.state, "order, end", locale, instead_of="mark 9, canoe, fish, end")


def test_a_step_that_is_forced_is_not_called_the_computers_choice():
    table = Table()
    table.red.swap_token = False
    table.play("order")
    assert table.legal() == ["end"]
    assert why(table.state, "end") == "**Why:** nothing else can be played."


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        ((1, 2, 3, 4, 0, -5), "it gains 1 coin, 2 coins, 3 coins and 4 coins. It costs 5 coins."),
        ((1, 2, 3, 4, 5, 0), "it gains 1 coin, 2 coins, 3 coins and more."),
        ((0, -1, -2, -3, -4, 0), "leaves best. It costs 1 coin, 2 coins and more."),
    ],
)
def test_no_difference_is_dropped_in_silence(monkeypatch, changes, sentence):
    def assets(self, view, steps):
        return {index: change * len(steps) for index, change in enumerate(changes)}

    def asset(self, key, change, view, voice):
        return f"{abs(change)} coin{'s' * (abs(change) > 1)}"

    monkeypatch.setattr(type(GAMES["glenmore"]), "assets", assets)
    monkeypatch.setattr(type(narrator("glenmore")), "asset", asset)
    assert why(scene(clan(), track="0-field-road"), "end").endswith(sentence)


@pytest.mark.parametrize("locale", ["en", "fr"])
@pytest.mark.parametrize("game_id", ["glenmore", "wendake"])
def test_every_difference_has_words_that_read_as_a_gain_and_as_a_cost(game_id, locale):
    (part, *_), _ = next(turns_of(finished(game_id)))
    words, voice = narrator(game_id), Voice(locale)
    for key in GAMES[game_id].assets(part.view, ()):
        gain, cost = (words.asset(key, change, part.view, voice) for change in (2, -2))
        # A comma would split it in a list, and "costs 2 more" says the opposite of what is meant.
        assert gain and not re.search(r",|asset-|\{", gain + cost), key
        assert not re.search(r"\bmore\b|de plus|de moins|taken from|kept from|ôté", cost), key
