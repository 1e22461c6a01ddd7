"""What every choice says that it costs and gives is what playing it costs and gives.

The figures are read back from the English text, and compared with the views before and after.
"""

import re
from collections import Counter
from dataclasses import replace
from itertools import takewhile
from random import Random

import pytest

from render.draft import Draft, Tap
from render.glenmore.guide import GUIDE
from rules.glenmore import END, GAME, RESOURCES
from tests.render.glenmore.playing import EN, spaced

ICONS = dict(
    zip("🪵🪨🌾🐄🐑🥃👤🥾📜🧢", (*RESOURCES, "whisky", "member", "movement", "card", "tam"), strict=True)
)
NOUNS = {"VP": "vp", "coin": "coins", "clan member": "member", "movement point": "movement"}
NOUNS |= {item: item for item in (*RESOURCES, "whisky", "chieftain")}
# Taken whenever they can be, since they change what other choices give.
FAVOURITES = ("castle-of-mey", "loch-oich", "loch-ness", "loch-shiel", "loch-lochy", "iona-abbey")
# Each must come up under each rule set, so that no check is passed for want of a case.
CASES = {
    *("take", "place", "activate", "promote", "move", "sell", "pay", "buy", "choose", "all"),
    *("trade", "buying", "doubled", "several points", "opens", "again", "final", "scoring", "end"),
    "button",
}


def amounts(text):
    """`+🪵🪵 +3 VP`, or `1 wood and 2 sheep`, by item."""
    found = Counter(ICONS[sign] for sign in text if sign in ICONS)
    for number, noun in re.findall(rf"(\d+) ({'|'.join(NOUNS)})", text):
        found[NOUNS[noun]] += int(number)
    return found


def holdings(view):
    clan = view.clans[view.to_move]
    held = Counter(clan.stock, vp=clan.vp, coins=clan.coins, whisky=clan.whisky, tam=clan.tams)
    held.update(member=clan.members, chieftain=clan.chieftains, card=len(clan.cards))
    return held + Counter(movement=view.current.points)


class Tried:
    """A choice, played on a copy of the real game. `gained` and `lost` leave the defaults out."""

    def __init__(self, state, choice, seen):
        self.label, self.detail = spaced(choice.label), spaced(choice.detail)
        self.choice, self.seen, self.seat = choice, seen, state.to_move
        self.state, self.before = state.copy(), state.view(self.seat)
        first, *rest = choice.steps
        if END in rest:  # a trade and Confirm in one: the label speaks of the trade
            rest = takewhile(lambda step: step.verb in ("pay", "buy", "sell"), rest)
        self.play([first, *rest])

    def play(self, steps):
        for step in steps:
            self.state.apply(step)
        self.after = self.state.view(self.seat)
        old, new = holdings(self.before), holdings(self.after)
        self.gained, self.lost = new - old, old - new

    def play_defaults(self, phase):
        while self.after.current.phase == phase and (step := GUIDE.default(self.after, manual=False)):
            self.play([step])

    def says(self, pattern):
        found = re.search(pattern, self.detail)
        return found[1] if found else ""

    def check_payment(self, price, gain=()):
        """The price leaves the stock, but for what is bought; and sales raise what the warehouse shows."""
        self.play_defaults("pay")
        bought, sold = amounts(self.says(r"buy (\S+)")), amounts(self.says(r"sell ([^\s,]+)"))
        levels = {kind: row.level for kind, row in self.before.warehouse.items()}
        raised = sum(levels[kind] - earlier for kind, n in sold.items() for earlier in range(n))
        coins = raised - int(self.says(r"−(\d+)🪙") or 0)
        assert self.gained["coins"] - self.lost["coins"] == coins
        assert only(self.lost, *RESOURCES, "whisky") == only(price, *RESOURCES, "whisky") - bought + sold
        assert only(self.gained, "vp", "whisky") == Counter(gain)
        self.seen.update(["buying"] if bought else [])


def only(counts, *items):
    return +Counter({item: counts[item] for item in items})


def check_take(tried):
    index = int(tried.says(r"^(\d+) space"))
    assert tried.after.track[index].seat == tried.seat
    assert ("final turn" in tried.detail) == tried.after.current.final
    tried.seen.update(word for word in ("again", "final") if word in tried.detail.partition(" · ")[0])
    if tried.after.current.phase != "kinds" and "discarded" not in tried.detail:
        tried.check_payment(amounts(tried.says(r"costs (\S+)")))
    reward = tried.says(r" · (\+[^,]*)")
    promised = amounts(reward) + Counter(coins=reward.count("🪙"))
    while END not in tried.state.legal_steps():
        placing, old = tried.after.current.phase == "place", holdings(tried.after)
        tried.play(tried.state.legal_steps()[:1])
        if placing:
            assert (
                only(holdings(tried.after) - old, "member", "whisky", "coins", "card", "tam", "vp")
                == promised
            )
    tried.state.apply(END)
    if "final turn" not in tried.detail and not tried.state.over:
        assert ("play again" in tried.detail) == (tried.state.to_move == tried.seat)


def check_place(tried):
    """The label of the tile has told its reward. This one tells what the activations give."""
    while tried.after.current.phase == "gift":
        tried.play(tried.state.legal_steps()[:1])
    tried.before = tried.after
    tried.play([])
    tried.play_defaults("activate")
    assert tried.gained == amounts(tried.says(r"^(\+[^·]*)"))
    assert not tried.lost
    tried.seen.update(["several points"] if tried.gained["movement"] > 1 else [])


def check_activate(tried):
    if tried.choice.key == "activate all":
        assert (tried.gained, tried.lost) == (amounts(tried.detail), Counter())
        tried.seen.add("all")
    elif "→" in tried.label:
        price, gain = map(amounts, tried.label.split("→"))
        tried.check_payment(price, gain)
        tried.seen.add("trade")
    else:
        promised = amounts(tried.label) if "+" in tried.label else Counter()
        assert (tried.gained, tried.lost) == (promised, Counter())


def check_promote(tried):
    counts = [view.clans[tried.seat].chieftain_count for view in (tried.before, tried.after)]
    assert tried.says(r"chieftain count (\d+ → \d+)") == f"{counts[0]} → {counts[1]}"
    promoted = int("".join(re.findall(r"(\d+) members", tried.label)) or 1)
    assert tried.lost == Counter(movement=int(tried.says(r"−(\d+)🥾")), member=promoted)
    tried.seen.update(["doubled"] if counts[1] - counts[0] > promoted else [])


def check_move(tried):
    assert (tried.gained, tried.lost) == (Counter(), Counter(movement=int(tried.says(r"−(\d+)🥾"))))
    target, origin = re.fullmatch(r"To (\w+), from (\w+)", tried.label).groups()
    old, new = (view.clans[tried.seat].plots for view in (tried.before, tried.after))
    changes = {cell: new[cell].members - old[cell].members for cell in old if new[cell] != old[cell]}
    assert changes == {origin: -1, target: 1}
    if not tried.before.current.final and not tried.detail.endswith("…"):
        opened = set(re.findall(r"\w+", tried.says(r"brings (.*) into reach")))
        assert opened == open_cells(tried.after) - open_cells(tried.before)
        tried.seen.update(["opens"] if opened else [])


def open_cells(view):
    to_come = (*view.undrawn, *(space.tile for space in view.track if space.tile))
    by_shape = {tile.shape: tile for tile in to_come}
    return {cell for tile in by_shape.values() for cell in view.cells_for(tile, view.to_move)}


def check_sell(tried):
    assert (tried.gained, tried.lost) == (amounts(tried.says(r"^(\+\d+ coin)")), amounts(tried.label))


def check_pay(tried):
    if tried.choice.key == "pay all":
        tried.check_payment(Counter(tried.before.current.owed), only(tried.gained, "vp", "whisky"))
        return
    assert tried.lost == amounts(tried.label)
    item, *cell = tried.choice.steps[0].args
    clan = tried.after.clans[tried.seat]
    plot = clan.plots[cell[0]] if cell else None
    left = clan.chieftains if plot is None else plot.members if item == "member" else plot.cubes.count(item)
    assert int(tried.says(r"leaves (\d+)")) == left


def check_buy(tried):
    assert tried.lost == amounts(tried.detail)


def check_choose(tried):
    if tried.before.current.phase == "kinds":
        tried.check_payment(amounts(tried.label))
    else:
        assert (tried.gained, tried.lost) == (amounts(tried.label), Counter())


CHECKS = {
    "take": check_take,
    "discard": check_take,
    "place": check_place,
    "activate": check_activate,
    "promote": check_promote,
    "move": check_move,
    "sell": check_sell,
    "pay": check_pay,
    "buy": check_buy,
    "choose": check_choose,
}


def check_warnings(state, warnings, seen):
    after, text = state.copy(), spaced(" ".join(warnings))
    after.apply(END)
    held = after.view(None).scorings[len(state.view(None).scorings) :]
    assert ("Confirming ends the game" in text) == after.over
    promised = re.findall(r"sets off scoring (\d), which gives you (\d+) VP", text)
    if after.over:
        seen.add("end")
    elif held:
        assert promised == [(str(len(state.view(None).scorings) + 1), str(held[0][state.to_move].total))]
        seen.add("scoring")
    else:
        assert not promised


def check_button(state, choice, seen):
    """All that a button spends is on it. A trade's price may be bought, and then leaves only in coins."""
    tried, spent = Tried(state, replace(choice, steps=choice.steps[:1]), seen), Counter()
    spent += tried.lost
    for step in choice.steps[1:]:
        if step != END:
            tried.before = tried.after
            tried.play([step])
            spent += tried.lost
    coins = int("".join(re.findall(r"−(\d+)🪙", choice.cost)) or 0)
    sold = {ICONS[sign]: int(n or 1) for n, sign in re.findall(rf"(\d*)([{''.join(ICONS)}])", choice.cost)}
    price = amounts(spaced(choice.label).partition("→")[0]) if "→" in choice.label else Counter()
    bought = Counter(step.args[0] for step in choice.steps if step.verb == "buy")
    assert spent == price - bought + Counter(sold, coins=coins), choice
    seen.update(["button", "button that buys"] if coins else ["button"])


def check_position(state, seen):
    view = state.view(state.to_move)
    prompt = GUIDE.prompt(view, "", EN)
    choices = [choice for menu in prompt.menus for choice in menu.choices] + list(prompt.confirms[1:])
    commands = ("activate", "move")  # these offer more than the panel has room for
    choices += [offer for command in commands for offer in GUIDE.offers(view, command, EN)]
    for choice in {choice.key: choice for choice in reversed(choices) if choice.steps}.values():
        verb = "pay" if choice.key == "pay all" else choice.steps[0].verb
        try:
            CHECKS[verb](Tried(state, choice, seen))
        except AssertionError as error:
            error.add_note(f"turn {state.turn}: {choice.label} · {choice.detail}")
            raise
        seen.add(verb)
    for button in (*(c for menu in prompt.menus if menu.buttons for c in menu.choices), *prompt.confirms[1:]):
        check_button(state, button, seen)
    if prompt.confirms:
        check_warnings(state, prompt.warnings, seen)


def next_steps(state, random):
    """Mostly near tiles, for large displays; and by hand one turn in three, to meet each payment."""
    legal = state.legal_steps()
    takes = [step for step in legal if step.verb == "take"]
    if takes:
        return [next((step for step in takes if step.args[0] in FAVOURITES), random.choice(takes[:3]))]
    weights = {"sell": 0.05, "promote": 0.3, "move": 0.1, "end": 0.5}
    steps = random.choices(legal, [weights.get(step.verb, 1) for step in legal])
    if state.turn % 3 == 0 or steps == [END]:
        return steps
    draft = Draft(state.view(state.to_move))
    if draft.steps:
        return draft.steps
    draft.add(Tap(tuple(steps)))
    return draft.steps


@pytest.mark.parametrize("rules", ["published", "sheet"])
def test_every_choice_gives_what_it_says(rules):
    seen = set()
    for players in (2, 4):
        state, random = GAME.start(players, players, {"rules": rules}), Random(players)
        while not state.over:
            check_position(state, seen)
            for step in next_steps(state, random):
                state.apply(step)
    assert seen >= CASES
    # Under the sheet's rules, nothing is bought for an activation (S-4).
    assert ("button that buys" in seen) == (rules == "published")
