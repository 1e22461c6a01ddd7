"""From names as people type them, in either language, to the steps that they may mean."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

from render.common.spelling import with_digits
from render.text import LOCALES, fold
from render.voice import Voice
from render.wendake.guide.choices import Chooser
from render.wendake.guide.obstacles import buying, deed_on, showing
from render.wendake.guide.walks import walks
from render.wendake.vocabulary import Vocabulary
from rules.steps import IllegalStep, Step
from rules.wendake import GAME, GOODS, MAX_AREAS, MAX_TEXT, NATIVES, View

# The verbs that name goods or natives.
_COUNTING = ("barter", "buy", "pay", "ritual", "lose")
_SMALL_WORDS = (
    *("for", "to", "from", "and", "with", "the", "an", "of", "instead", "into"),
    *("contre", "pour", "vers", "depuis", "et", "avec", "en", "le", "la", "les", "du", "de", "des", "dans"),
)
_FOR = re.compile(" (?:for|to|into|contre|pour|en|vers) ")


def steps_meant(chooser: Chooser, verbs: tuple[str, ...], text: str) -> list[Step]:
    """Steps with one of the verbs (any, if none is given) that name real things, legal or not."""
    typed = fold(text[:MAX_TEXT])
    main_verb = verbs[0] if verbs else ""
    words = _plainly(main_verb, _as_ids(typed, dict(_names(chooser, main_verb))))
    attempts = [typed]
    for verb in sorted(verbs, key=lambda verb: not chooser.legal(verb)):
        if words or verb in ("skip", "done"):
            attempts += [f"{verb} {rest}" for rest in (*_completed(chooser, verb, words), words)]
    found: list[Step] = []
    for attempt in attempts:
        with suppress(IllegalStep):
            found.append(GAME.parse(attempt))
    return [each for each in found if not verbs or (each.verb in verbs and _exists(chooser, each))]


def barter_sides(chooser: Chooser, text: str) -> tuple[list[str], list[str]] | None:
    """The goods to give and those to get, if the text names more than a single barter does."""
    typed = re.sub(r"→|->", " for ", fold(text[:MAX_TEXT]).removeprefix("barter "))
    ids = with_digits(_as_ids(typed, dict(_names(chooser, "barter"))))
    sides = _FOR.split(ids, maxsplit=1)
    if len(sides) == 1:
        sides = [counted[0] for counted in re.finditer(r"(?:[1-9] )?\S+", ids)]
    goods = [_plainly("barter", side).split() for side in sides]
    if len(goods) not in (1, 2) or not all(set(side) <= set(GOODS) for side in goods):
        return None
    given, taken, *_ = *goods, []
    if len(given) <= 1 and len(taken) <= 1:
        return None
    # A lone good with no number is meant as often as needed.
    if len(given) == 1 and "1" not in sides[0]:
        given *= len(taken)
    elif len(taken) == 1 and "1" not in sides[1]:
        taken *= len(given)
    return given, taken


def _exists(chooser: Chooser, meant: Step) -> bool:
    """Any word reads as an id, so a piece of a name must not be taken for one."""
    pack, board, args = chooser.view.pack, chooser.view.map, meant.args
    match meant.verb:
        case "move" | "act" | "replace":
            places = args[:2] if meant.verb == "move" else args[:1]
            return all(place in board.territories or place.lower() in board.lakes for place in places)
        case "buy" | "use" | "tribe":
            return args[0] in pack.progress or args[0] in pack.tribes
        case "show":
            return args[0] in pack.ceremony and all(kind in pack.mask_kinds for kind in args[1:])
        case "take":
            return all(tile in pack.tiles for tile in args)
    return True


def _as_ids(typed: str, names: Mapping[str, str]) -> str:
    known = "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True))) or "(?!)"
    ids = re.sub(rf"(?<![\w-])(?:{known})(?![\w-])", lambda name: names[name[0]], typed)
    return " ".join(re.sub(r"[,+>→⇄]| - ", " ", ids).split())


def _plainly(verb: str, words: str) -> str:
    """Ids without the small words between them: `corn for beans`, `deux woman`."""
    if verb in _COUNTING:
        words = re.sub(r"\b([1-9]) (\w+)", lambda pair: f"{pair[2]} " * int(pair[1]), with_digits(words))
    # Elsewhere `a` is a territory, or the letter of a tile.
    small = _SMALL_WORDS if verb in ("move", "replace", "take") else (*_SMALL_WORDS, "a")
    return " ".join(word for word in re.sub(r"\b[ld]'", "", words).split() if word not in small)


def _names(chooser: Chooser, verb: str) -> Iterator[tuple[str, str]]:
    """(name, id) for what the verb can name. Of two things with one name, the later wins."""
    view, pack = chooser.view, chooser.view.pack
    for locale in LOCALES:
        words = Vocabulary(Voice(locale), pack, form="plain")
        named: list[tuple[str, str]] = []
        match verb:
            case "mark" | "fire" | "swap":
                named += _cells_by_name(chooser, verb, words)
            case "draw":
                named += [(words(f"word-{source}"), source) for source in ("deck", "discard")]
            case "move" | "replace":
                named += [(words.name(land.name), land.id) for land in view.map.territories.values()]
                named += [(words.name(lake.name), lake.id) for lake in view.map.lakes.values()]
                for number in range(1, MAX_AREAS + 1):
                    named += [(words.area(land, number), f"{land} {number}") for land in view.map.wild]
            case "buy" | "use" | "tribe":
                named += [(words.owner(owner), owner) for owner in (*pack.progress, *pack.tribes)]
            case "show":
                named += [(words.combination(each), each) for each in pack.ceremony]
                named += [(words.kind(kind), kind) for kind in pack.mask_kinds]
            case "take":
                mine = (*view.display, *view.mover.set_aside, *view.mover.departed)
                named += [(words.tile(tile.id), tile.id) for tile in (*pack.tiles.values(), *mine)]
                named += [(str(n), tile.id) for n, tile in enumerate(view.mover.departed, 1)]
                offered = (take.args[0] for take in chooser.legal("take"))
                named += [(chooser.labels.offer_letter(tile), tile) for tile in offered]
            case "ritual" | "lose":
                named += [(words.term(native), native) for native in NATIVES]
        if verb in ("barter", "buy", "pay"):
            named += [(words.good(good), good) for good in GOODS]
        if verb in _COUNTING:
            named = [(form, id) for name, id in named for form in _both_numbers(name)]
        yield from ((fold(name), id) for name, id in named)


def _both_numbers(name: str) -> tuple[str, ...]:
    """A name in the singular and the plural, whichever it is in."""
    return name.removesuffix("s"), f"{name}s", re.sub("man$", "men", name), name


def _cells_by_name(chooser: Chooser, verb: str, words: Vocabulary) -> list[tuple[str, str]]:
    """Several cells may show Ritual: the name means the playable one, and none if there are two."""
    legal = {cell for each in chooser.legal(verb) for cell in each.args}
    cells: dict[str, list[str]] = {}
    for cell in chooser.view.mover.grid:
        cells.setdefault(words.actions(cell.actions), []).append(str(cell.number))
    playable = {name: [cell for cell in same if cell in legal] or same[:1] for name, same in cells.items()}
    return [(name, same[0]) for name, same in playable.items() if len(same) == 1]


def _completed(chooser: Chooser, verb: str, words: str) -> Iterator[str]:
    """What a name given alone stands for: the proposed payment, cards or Guard."""
    view = chooser.view
    if verb == "buy" and words in view.pack.progress:
        yield _proposed_way(chooser, buying(view, words))
    elif verb == "show" and words in view.pack.ceremony:
        yield _proposed_way(chooser, showing(view, words))
    elif verb == "move" and words:
        there, *rest = words.upper().split()
        deed = tuple(word.lower() for word in rest)
        if len(deed) == 1 and deed[0].isdigit():
            deed = _deed_on(view, there, deed[0])
        here = _proposed_origin(chooser, there, deed)
        if here != there:
            yield " ".join((here, there, *deed))
    elif verb == "act" and len(area := words.upper().split()) == 2 and area[1].isdigit():
        yield " ".join((area[0], *_deed_on(view, *area)))


def _proposed_way(chooser: Chooser, guess: Step) -> str:
    """The words of the best legal step for the same tile or combination, or else those of the guess."""
    ways = (step for step in chooser.legal(guess.verb) if step.args[0] == guess.args[0])
    return " ".join(next(ways, guess).args)


def _proposed_origin(chooser: Chooser, there: str, deed: tuple[str, ...]) -> str:
    """The nearest Guard who can do the deed, or else get there, or else any."""
    arriving = [walk for walk in walks(chooser.now) if walk.destination == there]
    if arriving:
        return min(arriving, key=lambda walk: walk.deed != deed).origin
    player = chooser.view.mover
    return player.posts[0] if player.posts else player.home.id


def _deed_on(view: View, territory: str, number: str) -> tuple[str, ...]:
    areas = view.grounds[territory].areas if territory in view.grounds else ()
    pieces = {str(area.number): piece for area, piece in areas}
    return deed_on(view, pieces.get(number), number)
