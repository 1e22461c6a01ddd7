"""The panel at each moment of a turn.

A focus is `trade CELL` (every payment for that tile), `walk` (which member) or `walk CELL` (where
to). `manual` goes in front of any of them once the player has turned the defaults off.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from render.glenmore import terms
from render.glenmore.guide import activations, cautions, members, resources, tiles
from render.glenmore.guide.choices import MENU_LENGTH, choice
from render.glenmore.guide.defaults import legal, mover
from render.glenmore.terms import code, count, named
from render.presentation import Choice, Menu, Prompt
from render.text import listing
from render.voice import Voice
from rules.glenmore import END, View

MANUAL = "manual"
_FEW_CELLS = 4
_OBSCURE = ("member", "card", "tam", "movement")
_CONFIRM = Choice("end", "", steps=(END,))


def prompt(view: View, focus: str, voice: Voice) -> Prompt:
    if view.over:
        return Prompt(voice("glenmore-no-game-over"))
    asker = _Asker(view, voice, focus.startswith(MANUAL))
    topic, _, cell = focus.removeprefix(MANUAL).strip().partition(" ")
    asked = asker.close_up(topic, cell) or asker.main()
    lines = [asked.text, asker.holdings(), *_key(asked, voice)]
    lines += [voice("glenmore-ask-by-hand")] if asker.manual else []
    return replace(asked, text="\n".join(lines), unavailable=tuple(cautions.unavailable(view, voice)))


def _key(asked: Prompt, voice: Voice) -> list[str]:
    """Name the emoji on offer that do not speak for themselves."""
    details = "".join(each.detail for menu in asked.menus for each in menu.choices)
    names = [
        f"{terms.EMOJI[item]}\u00a0{voice('glenmore-ask-icon', item=item)}"
        for item in _OBSCURE
        if terms.EMOJI[item] in details
    ]
    return [f"-# {' · '.join(names)}"] if names and not asked.confirms else []


class _Asker:
    def __init__(self, view: View, voice: Voice, manual: bool) -> None:
        self.view, self.voice, self.manual = view, voice, manual
        self.turn, self.clan = view.current, mover(view)

    def holdings(self) -> str:
        held = {"coins": self.clan.coins} | {item: n for item, n in self.clan.stock.items() if n}
        held |= {"whisky": self.clan.whisky} if self.clan.whisky else {}
        parts = [f"{terms.EMOJI[item]}\u00a0{count(self.voice, item, n)}" for item, n in held.items()]
        return self.voice("glenmore-ask-holdings", goods=listing(self.voice.locale, parts))

    def main(self) -> Prompt:
        by_phase: dict[str, Callable[[], Prompt]] = {
            "take": self._take,
            "kinds": self._kinds,
            "gift": self._kinds,
            "pay": self._pay,
            "place": self._place,
        }
        asked = by_phase.get(self.turn.phase, self._finish)()
        sales = self._menu("sell", resources.sales(self.view, self.voice))
        return replace(asked, menus=tuple(m for m in (*asked.menus, sales, self._by_hand()) if m.choices))

    def close_up(self, topic: str, cell: str) -> Prompt | None:
        """The prompt of a focus, unless the position has moved on from it."""
        view, voice = self.view, self.voice
        if topic == "trade" and (steps := activations.by_cell(view).get(cell)):
            tile = self.clan.plots[cell].tile
            assert tile.activation
            menu = self._menu("activate", (activations.activation(view, step, voice) for step in steps))
            does = terms.does(voice, tile.activation, view.rules)
            return self._ask("trade", [menu], [cell], tile=named(voice, tile), does=does)
        if topic == "walk" and (walks := [walk for walk in members.walks(view) if walk[0] == cell]):
            menu = self._menu("move", members.walking(view, walks, voice))
            return self._ask("walk", [menu], [walk[-1] for walk in walks], cell=code(cell))
        if topic == "walk" and (origins := [step.args[0] for step in legal(view, "move")]):
            return self._ask("walker", [self._menu("walker", members.walkers(view, voice))], origins)
        return None

    def _menu(self, title: str, choices: Iterable[Choice], *, buttons: bool = False) -> Menu:
        if self.manual:
            choices = (replace(each, focus=f"{MANUAL} {each.focus}".strip()) for each in choices)
        return Menu(self.voice(f"glenmore-menu-{title}"), tuple(choices), buttons)

    def _ask(
        self, question: str, menus: Sequence[Menu], cells: Iterable[str] = (), /, **facts: str
    ) -> Prompt:
        return Prompt(
            self.voice(f"glenmore-ask-{question}", **facts),
            tuple(menus),
            part=f"display-{self.view.to_move}",
            marks={f"cell:{cell}": cell for cell in cells},
        )

    def _by_hand(self) -> Menu:
        """Offered while a default may still follow, or an activation that gives nothing is left out."""
        ahead = self.turn.phase in ("take", "kinds", "pay", "place", "gift")
        offered = (
            not self.manual and not legal(self.view, "discard") and (ahead or legal(self.view, "activate"))
        )
        switch = Choice(MANUAL, self.voice("glenmore-choice-by-hand"), focus=MANUAL, emoji="✋", manual=True)
        return self._menu("more", [switch] if offered else [], buttons=True)

    def _take(self) -> Prompt:
        steps, letters = legal(self.view, "take", "discard"), terms.letters(self.view)
        asked = self._ask(steps[0].verb, [self._menu(steps[0].verb, tiles.takes(self.view, self.voice))])
        return replace(asked, part="track", marks={f"tile:{s.args[0]}": letters[s.args[0]] for s in steps})

    def _kinds(self) -> Prompt:
        voice, menus = self.voice, [self._menu("choose", resources.kinds(self.view, self.voice))]
        if self.turn.phase == "kinds":
            return replace(self._ask("kinds", menus, tile=named(voice, self.turn.taken)), part="market")
        cell, n = self.turn.gifts[0]
        tile = named(voice, self.clan.plots[cell].tile)
        return self._ask("gift", menus, [cell], goods=count(voice, "resource", n), tile=tile)

    def _pay(self) -> Prompt:
        view, voice, turn = self.view, self.voice, self.turn
        menu = self._menu("pay", resources.payments(view, voice) + resources.purchases(view, voice))
        tile = self.clan.plots[turn.trading].tile if turn.trading else turn.taken
        cells = [cell for step in legal(view, "pay") for cell in step.args[1:]]
        return self._ask("pay", [menu], cells, goods=terms.goods(voice, turn.owed), tile=named(voice, tile))

    def _place(self) -> Prompt:
        choices = tiles.placements(self.view, self.voice)
        menu = self._menu("place", choices, buttons=len(choices) <= _FEW_CELLS)
        asked = self._ask("place", [menu], tile=named(self.voice, self.turn.taken))
        return replace(asked, marks={f"cell:{cell}": n for cell, n in tiles.cell_numbers(self.view).items()})

    def _finish(self) -> Prompt:
        """Activations and movement, any of which may be left out."""
        view, voice = self.view, self.voice
        usable = activations.proposals(view, voice, pointless=self.manual)
        people = self._people()
        question = "-".join(word for word, some in (("activate", usable), ("move", people)) if some)
        cells = [each.steps[-1].args[0] for each in usable if each.steps]
        cells += [each.steps[-1].args[-1] for each in people if each.steps]
        menus = [self._menu("activate", usable), self._menu("move", people)]
        asked = self._ask(
            question or "confirm", menus, cells, points=count(voice, "movement", self.turn.points)
        )
        confirms = (_CONFIRM, *([] if self.manual else activations.last_trade(view, voice)))
        return replace(asked, confirms=confirms, warnings=tuple(cautions.warnings(view, voice)))

    def _people(self) -> list[Choice]:
        """Promotions and walks. If they overflow the menu, each tile is reached by the nearest member."""
        view, voice = self.view, self.voice
        choices, walks = members.promotions(view, voice), members.walks(view)
        room = MENU_LENGTH - len(choices)
        if len(walks) <= room:
            return choices + members.walking(view, walks, voice)
        shown = list(dict.fromkeys(members.nearest(walks) + walks))[: max(room - 1, 0)]
        other = choice([], voice("glenmore-choice-other-walker"), emoji="🔎", key="walk", focus="walk")
        return [*choices, *members.walking(view, shown, voice), other]
