"""The panel's question at each moment of a turn.

A focus opens a narrower one: `trade CELL` (the payments for that tile), `trade CELL GROUP` (some of them),
`walk` (which member) or `walk CELL` (where to). `manual` goes in front of any of them once the player
has turned the defaults off.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from render.common.choices import LONG_MENU, joined, opener, question_and_aids
from render.common.vocabulary import NO_BREAK
from render.emoji import kept
from render.glenmore.guide import activations, confirms, members, resources, sheets, tiles
from render.glenmore.guide.choices import BY_HAND, Chooser
from render.glenmore.guide.obstacles import unavailable
from render.glenmore.vocabulary import EMOJI, letters
from render.presentation import Choice, Menu, Prompt

_MOST_BUTTONS = 4
_OBSCURE_EMOJI = ("member", "card", "tam", "movement")


def prompt(chooser: Chooser, focus: str) -> Prompt:
    prose = chooser.prose
    if chooser.view.over:
        return Prompt(prose("no-game-over"))
    questions = _Questions(chooser, manual=focus.startswith(BY_HAND))
    topic, _, cell = focus.removeprefix(BY_HAND).strip().partition(" ")
    asked = questions.focused(topic, cell) or questions.main()
    text, aids = question_and_aids(asked.text)
    key = "" if asked.confirms else _emoji_key(chooser, asked.menus)
    return replace(
        asked,
        text=f"{text}\n{prose('ask-by-hand')}" if questions.manual else text,
        aids=tuple(filter(None, (*aids, _holdings(chooser), key))),
        sheets=sheets.offered(chooser),
        unavailable=unavailable(chooser),
    )


def _holdings(chooser: Chooser) -> str:
    words, clan = chooser.words, chooser.view.mover
    goods = {**clan.stock, "whisky": clan.whisky}
    held = [("coins", clan.coins), *((item, n) for item, n in goods.items() if n)]
    return words("ask-holdings", goods=words.all(words.count_with_emoji(item, n) for item, n in held))


def _emoji_key(chooser: Chooser, menus: Sequence[Menu]) -> str:
    """Name the emoji on offer that do not speak for themselves."""
    details = "".join(each.detail for menu in menus for each in menu.choices)
    shown = [item for item in _OBSCURE_EMOJI if EMOJI[item] in details]
    # Details are plain text, where the emoji stay Unicode.
    names = [kept(EMOJI[item]) + NO_BREAK + chooser.words("ask-icon", item=item) for item in shown]
    return joined(*names)


class _Questions:
    def __init__(self, chooser: Chooser, *, manual: bool) -> None:
        self.chooser = chooser
        self.manual = manual
        self.view = chooser.view
        self.prose = chooser.prose
        self.turn = chooser.view.current
        self.plots = chooser.view.mover.plots

    def main(self) -> Prompt:
        by_phase = {
            "take": self._take,
            "kinds": self._kinds,
            "gift": self._gift,
            "pay": self._pay,
            "place": self._place,
        }
        asked = by_phase.get(self.turn.phase, self._finish)()
        menus = (*asked.menus, self._menu("sell", resources.sales(self.chooser)), self._by_hand())
        return replace(asked, menus=tuple(menu for menu in menus if menu.choices))

    def focused(self, topic: str, cell: str) -> Prompt | None:
        """The prompt of a focus, unless the position has moved on from it."""
        asked = None
        if topic == "trade":
            cell, _, group = cell.partition(" ")
            asked = self._trade(cell, group)
        elif topic == "walk":
            asked = self._walk(cell) or self._walker()
        if asked is None:
            return None
        ending = confirms.by_hand(self.chooser)
        return replace(asked, confirms=ending.confirms, warnings=ending.warnings)

    def _menu(self, title: str, choices: Iterable[Choice], *, buttons: bool = False) -> Menu:
        if self.manual:
            choices = (replace(each, focus=f"{BY_HAND} {each.focus}".strip()) for each in choices)
        return Menu(self.chooser.words(f"menu-{title}"), tuple(choices), buttons)

    def _ask(
        self, question: str, menus: Sequence[Menu], cells: Iterable[str] = (), /, **facts: str
    ) -> Prompt:
        """A question over the mover's display, with these cells labelled."""
        return Prompt(
            self.prose(f"ask-{question}", **facts),
            tuple(menus),
            part="panel-display",
            marks={f"cell:{cell}": cell for cell in cells},
        )

    def _by_hand(self) -> Menu:
        """Offered while a default may still follow, or an activation that gives nothing is left out."""
        chooser = self.chooser
        defaults_ahead = self.turn.phase in ("take", "kinds", "pay", "place", "gift")
        useful = not chooser.legal("discard") and (defaults_ahead or chooser.legal("activate"))
        switch = opener(BY_HAND, chooser.words("choice-by-hand"), emoji="✋", manual=True)
        return replace(self._menu("more", [switch] if useful and not self.manual else []), aside=True)

    def _take(self) -> Prompt:
        steps, letter_of = self.chooser.legal("take", "discard"), letters(self.view)
        verb = steps[0].verb
        marks = {f"tile:{step.args[0]}": letter_of[step.args[0]] for step in steps}
        asked = self._ask(verb, [self._menu(verb, tiles.takes(self.chooser))])
        return replace(asked, part="panel-take", marks=marks)

    def _kinds(self) -> Prompt:
        menu = self._menu("choose", resources.kinds(self.chooser))
        return self._ask("kinds", [menu], tile=self.prose.named(self.turn.taken))

    def _gift(self) -> Prompt:
        menu = self._menu("choose", resources.kinds(self.chooser))
        cell, cubes = self.turn.gifts[0]
        tile = self.prose.named(self.plots[cell].tile)
        return self._ask("gift", [menu], [cell], goods=self.prose.count("resource", cubes), tile=tile)

    def _pay(self) -> Prompt:
        prose, turn = self.prose, self.turn
        menu = self._menu("pay", resources.payments(self.chooser))
        tile = self.plots[turn.trading].tile if turn.trading else turn.taken
        cells = [cell for step in self.chooser.legal("pay") for cell in step.args[1:]]
        return self._ask("pay", [menu], cells, goods=prose.goods(turn.owed), tile=prose.named(tile))

    def _place(self) -> Prompt:
        choices = tiles.placements(self.chooser)
        menu = self._menu("place", choices, buttons=len(choices) <= _MOST_BUTTONS)
        marks = {f"cell:{cell}": number for cell, number in tiles.cell_numbers(self.chooser).items()}
        return replace(self._ask("place", [menu], tile=self.prose.named(self.turn.taken)), marks=marks)

    def _finish(self) -> Prompt:
        """Activations and movement, any of which may be left out."""
        chooser = self.chooser
        usable = activations.proposals(chooser, pointless=self.manual)
        people = members.proposals(chooser)
        topics = [topic for topic, choices in (("activate", usable), ("move", people)) if choices]
        question = "-".join(topics) or "confirm"
        cells = [each.steps[-1].args[0] for each in usable if each.steps]
        cells += [each.steps[-1].args[-1] for each in people if each.steps]
        cells += [] if all(each.steps for each in people) else members.origins(chooser)
        menus = [self._menu("activate", usable), self._menu("move", people)]
        asked = self._ask(question, menus, cells, points=chooser.words.count("movement", self.turn.points))
        ending = confirms.by_hand(chooser) if self.manual else confirms.proposed(chooser)
        return replace(asked, confirms=ending.confirms, warnings=ending.warnings)

    def _trade(self, cell: str, group: str) -> Prompt | None:
        steps = activations.by_cell(self.chooser).get(cell)
        if not steps:
            return None
        tile = self.plots[cell].tile
        assert tile.activation
        groups = activations.payment_groups(steps)
        if group not in groups and len(steps) >= LONG_MENU:
            choices = [activations.group_choice(self.chooser, *each) for each in groups.items()]
        else:
            choices = [activations.activation(self.chooser, step) for step in groups.get(group, steps)]
        menu = self._menu("activate", choices)
        does = self.prose.does(tile.activation, self.view.rules)
        return self._ask("trade", [menu], [cell], tile=self.prose.named(tile), does=does)

    def _walk(self, cell: str) -> Prompt | None:
        walks = [walk for walk in members.walks(self.chooser) if walk.origin == cell]
        if not walks:
            return None
        menu = self._menu("move", members.walking(self.chooser, walks))
        return self._ask("walk", [menu], [walk.destination for walk in walks], cell=self.prose.code(cell))

    def _walker(self) -> Prompt | None:
        origins = members.origins(self.chooser)
        if not origins:
            return None
        return self._ask("walker", [self._menu("walker", members.walkers(self.chooser))], origins)
