"""What every choice says that it costs and gives is what playing it costs and gives.

The figures are read back from the English text, and compared with the views before and after.
"""

import re
from collections import Counter
from random import Random

import pytest

from render.wendake.guide import GUIDE
from rules.wendake import END, GAME, SKIP
from tests.render.wendake.playing import EN, choices_of, spaced
from tests.rules.wendake.tables import pinned

GOODS = {
    "🌽": "corn",
    "🫘": "beans",
    "🎃": "pumpkin",
    "🐟": "fish",
    " Leather": "leather",
    "🦫": "beaver",
}
ICONS = GOODS | {"🛶": "canoe", "🐢": "turtle"}
TRACKS = {name.text("en"): track for track, name in pinned().names["tracks"].items()}
AT_ONCE = ("canoe", "harvest", "hunt", "tan", "fish", "war")
# Each must come up under each rule set, so that no check is passed for want of a case.
CASES = {
    *("mark", "fire", "order", "move", "act", "draw", "show", "barter", "buy", "pay", "ritual", "use"),
    *("replace", "tribe", "swap", "bundle", "confirm", "bonus", "turtle", "majority", "fight"),
    *("prospect move", "prospect mask", "prospect trade", "prospect level", "game ends"),
    *("button that spends", "confirm that spends"),
}


def amounts(text):
    """`−1🌽 +2🐟 +3 Economy`, by item."""
    found = Counter()
    for number, name in re.findall(rf"([+−]\d+) ??({'|'.join([*ICONS, *TRACKS])})", text):
        found[(ICONS | TRACKS)[name]] += int(number.replace("−", "-"))
    return {item: n for item, n in found.items() if n}


def stock(text):
    return {GOODS[sign]: int(n) for n, sign in re.findall(rf"(\d+)({'|'.join(GOODS)})", text)}


def holdings(player):
    return {**player.goods, **player.tracks, "canoe": player.canoes, "turtle": len(player.turtles)}


class Tried:
    """Steps played on a copy of the real game."""

    def __init__(self, state, steps, seen):
        self.state, self.seat, self.seen = state.copy(), state.to_move, seen
        self.start = state.view(self.seat)
        self.before = self.start.mover
        self.play(*steps)

    def play(self, *steps):
        for step in steps:
            events = self.state.apply(step)
            self.seen.update("bonus" for event in events if event.data.get("source") == "bonus")
            self.seen.update("turtle" for event in events if event.kind == "turtle")

    def legal(self, *verbs):
        return [step for step in self.state.legal_steps() if step.verb in verbs]

    @property
    def view(self):
        return self.state.view(self.seat)

    @property
    def after(self):
        return self.view.seats[self.seat]

    @property
    def change(self):
        old, new = holdings(self.before), holdings(self.after)
        return {item: new[item] - old[item] for item in old if new[item] != old[item]}


def check_tile(state, choice, detail, seen):
    """The gains of the actions that ask for nothing, then what each of the others holds out."""
    free_gains = [step for step in choice.steps if step.verb == "use"]
    tried = Tried(state, [choice.steps[0], *free_gains], seen)
    tried.before, clauses = tried.after, detail.split(" · ")
    while pending := tried.view.pending:
        name = pending[0].name
        if name in AT_ONCE:
            tried.play(*tried.legal(name))
        elif name == "ritual":
            tried.play(max(tried.legal(name), key=lambda step: ritual_points(tried.state, step)))
        else:
            check_prospect(tried, name, clauses)
            tried.play(SKIP)
    assert amounts(" ".join(clauses)) == tried.change


def ritual_points(state, step):
    return Tried(state, [step], set()).change.get("ritual", 0)


def check_prospect(tried, action, clauses):
    """Check the action's clause, and take it off the list."""
    patterns = {
        "move": r"(\d+) steps? for your Guards",
        "mask": r"\+(\d+) Mask or more|a mask card, then a combination",
        "trade": r"\+(\d+) Economy(?:, or level (\d) progress)?|no resource to trade",
        "fire": r"plays any tile outside your line|Gives nothing now",
    }
    found = next(filter(None, (re.fullmatch(patterns[action], text) for text in reversed(clauses))))
    clauses.remove(found[0])
    figures, pack = [int(figure or 0) for figure in found.groups()], tried.start.pack
    if action == "move" and (moves := [step for step in tried.legal("move") if len(step.args) == 2]):
        task = Tried(tried.state, moves[:1], set()).view.task
        assert figures == [1 + (task.left if task else 0)]
    elif action == "trade":
        kinds = max((len(step.args) for step in tried.legal("pay")), default=0)
        level = max((pack.progress[step.args[0]].level for step in tried.legal("buy")), default=0)
        assert figures == [kinds, level]
        tried.seen.update(["prospect level"] if level else [])
    elif action == "mask":
        # Whatever is drawn, the cards already held can still be shown.
        held = Counter(card.kind for card in (*tried.after.hand, *tried.after.shown_cards))
        shows = Tried(tried.state, tried.legal("draw")[:1], set()).legal("show")
        sure = [pack.ceremony[step.args[0]].points for step in shows if Counter(step.args[1:]) <= held]
        assert figures == [max(sure, default=0)]
    elif action == "fire":
        assert found[0].startswith("plays") == bool(tried.legal("fire"))
    tried.seen.add(f"prospect {action}")


def check_walk(state, choice, detail, seen):
    walk = [step for step in choice.steps if step.verb in ("move", "act")]
    tried = Tried(state, walk, seen)
    cost, left = map(int, re.search(r"(\d+) of (\d+) step", detail).groups())
    assert cost == len(walk)
    assert left == (tried.start.task.left if tried.start.task else tried.start.pending[0].steps)
    if ": Guard, from" in choice.label:
        promised = ("one more territory" in detail) - ("one territory fewer" in detail)
        assert promised == len(tried.after.majorities) - len(tried.before.majorities)
        seen.update(["majority"] if promised else [])
    wounded = tried.after.longhouse["warrior"] - tried.before.longhouse["warrior"]
    assert wounded == ("both go to their longhouses" in detail)
    seen.update(["fight"] if wounded else [])


def check_draw(state, choice, detail, seen):
    if choice.steps[-1].args == ("discard",):
        tried = Tried(state, choice.steps, seen)
        best = max((tried.start.pack.ceremony[s.args[0]].points for s in tried.legal("show")), default=0)
        assert amounts(detail).get("mask", 0) == best


def check_step(state, choice, detail, seen):
    """A choice that speaks of its own step, or a bundle, which speaks of them all."""
    first = choice.steps[0]
    bundle = choice.key in ("collect", "replace all") or choice.key.startswith("barter for")
    tried = Tried(state, choice.steps if bundle else [first], seen)
    seen.update(["bundle"] if bundle else [])
    clauses = detail.split(" · ")
    if first.verb == "buy":
        clauses = clauses[:1]  # the rest is its ability
    if village := re.search(r"Village: (\d+) Wom.n, (\d+) Hunters?, (\d+) Warrior", detail):
        assert list(map(int, village.groups())) == [
            tried.after.village[n] for n in ("woman", "hunter", "warrior")
        ]
    if "Leaves you" in detail:
        assert stock(clauses[-1]) == +Counter(tried.after.goods)
    if first.verb == "tribe":
        assert stock(clauses[0]) == tried.change
    elif first.verb == "swap":
        assert f"worth {tried.before.score.total - tried.after.score.total} VP" in detail
    elif first.verb == "order":
        assert "last year" in detail or ("first", "second", "third")[tried.after.order_place - 1] in detail
    elif first.verb == "use" and not bundle:
        assert (stock(detail) if detail.startswith("gain") else amounts(detail)) == tried.change
    elif bundle or first.verb != "barter":
        assert amounts(" ".join(clauses)) == tried.change


CHECKS = {"mark": check_tile, "fire": check_tile, "move": check_walk, "act": check_walk, "draw": check_draw}


def check_confirm(state, prompt, seen):
    """The line that begins with ✅, and the warnings, speak of the first Confirm."""
    *steps, last = prompt.confirms[0].steps
    tried = Tried(state, steps, seen)
    # Unlike a control, the panel's text has an emoji for leather.
    line = spaced(prompt.text.partition("✅")[2]).replace("🟫", " Leather")
    if "Confirm spends" in line:
        assert amounts(line) == {item: n for item, n in tried.change.items() if item == "economy"}
        paid = Tried(state, steps[:1], seen).change
        assert stock(line) == {good: -n for good, n in paid.items() if n < 0}
    elif last.verb != "keep":
        assert amounts(line) == tried.change
    seen.update(["confirm"] if amounts(line) else [])
    if last == END:
        tried.play(END)
        assert ("This turn ends the game." in prompt.warnings) == tried.state.over
        seen.update(["game ends"] if tried.state.over else [])


def check_button(state, choice, kind, seen):
    """All that any of its steps spends is on it."""
    tried, spent = Tried(state, [], seen), Counter()
    for step in choice.steps:
        if tried.state.reveals(step) or tried.state.ends_turn(step):
            break
        held = Counter(tried.after.goods)
        tried.play(step)
        spent += held - Counter(tried.after.goods)
    shown = re.findall(rf"(\d*)({'|'.join(GOODS)})", spaced(choice.cost))
    assert {GOODS[sign]: int(n or 1) for n, sign in shown} == spent, choice
    assert ("−1 in the village" in choice.cost) == (choice.key.split()[0] == "lose")
    seen.update([f"{kind} that spends"] if spent else [])


def check_position(state, seen):
    view = state.view(state.to_move)
    prompt = GUIDE.prompt(view, "", EN)
    choices = [*choices_of(prompt), *GUIDE.offers(view, "swap", EN)[:1]]
    choices += [offer for offer in GUIDE.offers(view, "move", EN) if offer not in choices]
    choices += [
        offer for name in ("barter", "pay") for offer in GUIDE.offers(view, name, EN) if offer not in choices
    ]
    choices += [confirm for confirm in prompt.confirms if str(confirm.steps[-1]) == "draw discard"]
    for choice in choices:
        if not choice.steps or choice.detail.endswith("…"):
            continue
        verb = "draw" if choice in prompt.confirms else choice.steps[0].verb
        try:
            CHECKS.get(verb, check_step)(state, choice, spaced(choice.detail), seen)
        except AssertionError as error:
            error.add_note(f"turn {state.turn}: {choice.label} · {choice.detail}")
            raise
        seen.add(verb)
    for button in (choice for menu in prompt.menus if menu.buttons for choice in menu.choices):
        check_button(state, button, "button", seen)
    for confirm in prompt.confirms:
        check_button(state, confirm, "confirm", seen)
    if prompt.confirms:
        check_confirm(state, prompt, seen)


def next_step(state, random):
    """Half the turns are a computer's, for goods to spend. Tiles with a bonus are bought first."""
    legal = state.legal_steps()
    bonuses = [step for step in legal if step.verb == "buy" and pinned().abilities[step.args[0]].on]
    if bonuses:
        return random.choice(bonuses)
    if state.turn // state.players % 2:
        return GAME.plan(state.view(state.to_move), "easy", state.turn)[0]
    weights = {"skip": 0.02, "done": 0.02, "end": 0.02, "swap": 0.002, "buy": 5, "pay": 0.3}
    verbs = sorted({step.verb for step in legal})
    (verb,) = random.choices(verbs, [weights.get(verb, 1) for verb in verbs])
    return random.choice([step for step in legal if step.verb == verb])


@pytest.mark.parametrize("rules", ["published", "sheet"])
def test_every_choice_gives_what_it_says(rules):
    state = GAME.start(3, 1, {"rules": rules, "tribes": "unique"}, pack=pinned())
    random, seen = Random(1), set()
    while not state.over:
        check_position(state, seen)
        state.apply(next_step(state, random))
    assert seen >= CASES
