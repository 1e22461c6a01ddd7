"""The fewest taps that play a given turn of Glen More through the panel's real prompts."""

from collections import Counter, deque
from collections.abc import Hashable, Sequence

from render.draft import Draft, Tap
from render.presentation import Choice
from render.voice import Voice
from rules.game import State
from rules.glenmore import END, GAME, View, own_view
from rules.steps import Step

_VOICE = Voice("en")


def route(state: State, steps: Sequence[Step]) -> list[str]:
    """Return the keys of the choices, Confirm last, that leave the same position as `steps`."""
    goal = _Goal(state, steps)
    queue = deque([(Draft(state.view(state.to_move)), list[str]())])
    seen = set()
    while queue:
        draft, keys = queue.popleft()
        view, prompt = own_view(draft.view), draft.prompt(_VOICE)
        for confirm in prompt.confirms:
            if goal.is_met(_before_end(GAME.sample(view, 0), confirm.steps)):
                return [*keys, confirm.key]
        for choice in (choice for menu in prompt.menus for choice in menu.choices):
            if goal.may_need(choice, view):
                branch = draft.then(Tap.of(choice))
                if goal.allows(branch.steps) and (mark := _mark(branch)) not in seen:
                    seen.add(mark)
                    queue.append((branch, [*keys, choice.key]))
    raise LookupError(f"no taps play: {'; '.join(map(str, steps))}")


class _Goal:
    """The position before `end`, and which choices could lie on a shortest way to it."""

    def __init__(self, state: State, steps: Sequence[Step]) -> None:
        self._steps, view = set(steps), _before_end(state.copy(), steps)
        self._goods, self._members, self._deals = _goods(view), _members(view), _deals(steps)
        self._chieftains = view.clans[view.to_move].chieftains

    def is_met(self, view: View) -> bool:
        people = _members(view), view.clans[view.to_move].chieftains
        return _goods(view) == self._goods and people == (self._members, self._chieftains)

    def allows(self, steps: Sequence[Step]) -> bool:
        return _deals(steps) <= self._deals

    def may_need(self, choice: Choice, view: View) -> bool:
        if not choice.steps:
            return True
        first, last = choice.steps[0], choice.steps[-1]
        if first.verb in ("move", "promote"):
            # Movement can always come last, and go straight from a spare member to a missing one.
            members = _members(view)
            arrives = first.verb == "promote" or last.args[1] in self._members - members
            return arrives and first.args[0] in members - self._members and _goods(view) == self._goods
        if first.verb == "sell":
            return ("sell", first.args[0]) in self._deals
        return first.verb in ("pay", "buy") or any(step in self._steps for step in choice.steps)


def _before_end(state: State, steps: Sequence[Step]) -> View:
    for step in steps:
        if step != END:
            state.apply(step)
    return own_view(state.view(state.to_move))


def _deals(steps: Sequence[Step]) -> Counter[tuple[str, str]]:
    return Counter((step.verb, step.args[0]) for step in steps if step.verb in ("sell", "buy"))


def _members(view: View) -> Counter[str]:
    return +Counter({cell: plot.members for cell, plot in view.clans[view.to_move].plots.items()})


def _goods(view: View) -> Hashable:
    """All that a turn changes, people aside."""
    clan = view.clans[view.to_move]
    plots = tuple((cell, plot.tile.id, plot.cubes) for cell, plot in clan.plots.items())
    taken = view.current.tile and view.current.tile.id
    return taken, plots, clan.coins, clan.whisky, clan.vp, tuple(view.warehouse.values())


def _mark(draft: Draft) -> Hashable:
    view = own_view(draft.view)
    turn, manual = view.current, any(tap.manual for tap in draft.taps)
    progress = turn.phase, turn.owed, turn.trading, turn.offer, frozenset(turn.activated), turn.points
    return _goods(view), frozenset(_members(view).items()), progress, draft.focus, manual
