"""The fewest taps that play a given plan of Wendake through the panel's real prompts."""

from collections import Counter, deque
from collections.abc import Callable, Hashable, Sequence

from render.draft import Draft, Tap
from render.presentation import Choice
from render.voice import Voice
from rules.game import State
from rules.steps import Json, Step
from rules.wendake import INSTANT_ACTIONS, own_view

# Whether to try a choice, given the draft's steps and the plan's.
Filter = Callable[[Choice, Sequence[Step], Sequence[Step]], bool]

_VOICE = Voice("en")
# Steps that may leave no trace: an action that gives nothing is as good as declined.
_OPTIONAL = (*INSTANT_ACTIONS, "skip", "done")


def route(state: State, steps: Sequence[Step]) -> list[str]:
    """Return the keys of the choices, Confirm last, that leave the same position as `steps`.

    Detours, and then playing step by step, are tried only when nothing simpler gets there.
    """
    for allowed in (_is_direct, _is_guided, _is_anything):
        if keys := _search(state, steps, allowed):
            return keys
    raise LookupError(f"no taps play: {'; '.join(map(str, steps))}")


def _search(state: State, steps: Sequence[Step], allowed: Filter) -> list[str]:
    goal, marks = _outcome(state, steps), _marks(steps)
    queue = deque([(Draft(state.view(state.to_move)), list[str]())])
    seen = set()
    while queue:
        draft, keys = queue.popleft()
        if draft.held:
            if _outcome(state, [*draft.steps, draft.held]) == goal:
                return [*keys, "confirm"]
            continue
        prompt = draft.prompt(_VOICE)
        for confirm in prompt.confirms:
            if confirm.steps[-1] == steps[-1] and _outcome(state, [*draft.steps, *confirm.steps]) == goal:
                return [*keys, confirm.key]
        for choice in (choice for menu in prompt.menus for choice in menu.choices):
            useful = _leads_on(choice, steps) and _marks([*draft.steps, *choice.steps]) <= marks
            if useful and allowed(choice, draft.steps, steps):
                branch = draft.then(Tap.of(choice))
                if (place := _place(branch)) not in seen:
                    seen.add(place)
                    queue.append((branch, [*keys, choice.key]))
    return []


def _is_anything(choice: Choice, drafted: Sequence[Step], plan: Sequence[Step]) -> bool:
    return True


def _is_guided(choice: Choice, drafted: Sequence[Step], plan: Sequence[Step]) -> bool:
    return not choice.manual


def _is_direct(choice: Choice, drafted: Sequence[Step], plan: Sequence[Step]) -> bool:
    """Guards go from where there is one too many to where one is missing, and nothing stops early."""
    if not choice.steps or choice.manual:
        return not choice.manual
    first = choice.steps[0]
    if first.verb in ("skip", "done"):
        return first in plan or _marks([*drafted, *choice.steps, plan[-1]]) == _marks(plan)
    missing = _guards(plan)
    missing.subtract(_guards(drafted))
    return all(
        change * missing[territory] > 0 for territory, change in _guards(choice.steps).items() if change
    )


def _guards(steps: Sequence[Step]) -> Counter[str]:
    """How many Guards the walks bring to each territory, or take from it."""
    change: Counter[str] = Counter()
    for verb, args in steps:
        if verb in ("move", "act"):
            change[args[0]] -= 1
        if verb == "move" and not args[2:]:
            change[args[1]] += 1
    return change


def _outcome(state: State, steps: Sequence[Step]) -> Json:
    after = state.copy()
    for step in steps:
        after.apply(step)
    position: Json = after.to_json(with_pack=False)["position"]
    for player in position["seats"]:
        player["used"].sort()
    return position


def _marks(steps: Sequence[Step]) -> Counter[tuple[str, ...]]:
    """What the steps do that no others could do for them. Paths and pairings of barters are free."""
    marks: Counter[tuple[str, ...]] = Counter()
    for verb, args in steps:
        if verb in ("move", "act"):
            deed = args[1:] if verb == "move" else args
            marks.update([("step",), *([deed] if deed[1:] else [])])
        elif verb == "barter":
            marks.update([("give", args[0]), ("get", args[1])])
        elif verb not in _OPTIONAL:
            marks[verb, *args] += 1
    return marks


def _leads_on(choice: Choice, steps: Sequence[Step]) -> bool:
    """Whether a walk, or a narrower prompt, has to do with the plan."""
    if walk := [step for step in choice.steps if step.verb == "move"]:
        moves = [step.args for step in steps if step.verb == "move"]
        return any(m[0] == walk[0].args[0] for m in moves) and any(m[1] == walk[-1].args[1] for m in moves)
    subjects = choice.focus.split(":")[1:]
    # A group of payments is named by their size.
    named = {word for verb, args in steps for word in (verb, *args, str(len(args)))}
    # A level is not named in a plan, so each is tried.
    return named.issuperset(subject for subject in subjects if not subject.startswith("level"))


def _place(draft: Draft) -> Hashable:
    view = own_view(draft.view)
    mover = view.mover
    stock = (*mover.goods.values(), *mover.tracks.values(), mover.canoes)
    return tuple(sorted(draft.steps)), stock, view.task, view.pending, draft.held, draft.focus
