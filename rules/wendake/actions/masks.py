"""The mask deck and the Mask Ceremony (WK-11, WK-19.3)."""

from collections import Counter
from functools import lru_cache
from itertools import combinations

from rules.kit.steps import Events, event, step
from rules.kit.tuples import Words, adding, without
from rules.steps import Event, Step
from rules.wendake.pack.components import Combination
from rules.wendake.position import Player, Position
from rules.wendake.scoring import score_action


def deck_can_give(position: Position) -> bool:
    return bool(position.deck) or len(position.discard) > 1


def take_from_deck(position: Position, events: Events) -> str | None:
    """WK-11.6."""
    if not deck_can_give(position):
        return None
    if not position.deck:
        position.deck, position.discard = tuple(sorted(position.discard[:-1])), position.discard[-1:]
        events.append(event("reshuffle", position.to_move, cards=len(position.deck)))
    card = position.deck[position.chance.pick("mask", position.deck)]
    position.deck = without(position.deck, card)
    return card


def turn_up(position: Position, events: Events) -> str | None:
    if card := take_from_deck(position, events):
        position.discard += (card,)
    return card


def draw_into_hand(position: Position, player: Player) -> Events:
    events: Events = []
    if card := take_from_deck(position, events):
        player.secret_cards = adding(player.secret_cards, card)
        events.append(Event("draw", player.seat, {"source": "deck", "card": None}, {"card": card}))
    return events


def spaces(position: Position, combination: Combination) -> int:
    return combination.spaces_under(position.rules)


def available(position: Position, player: Player) -> list[Combination]:
    """WK-11.4."""
    markers = [other.combination for other in position.seats]
    return [
        combination
        for combination in position.pack.ceremony.values()
        if combination.id != player.combination
        and markers.count(combination.id) < spaces(position, combination)
    ]


def kinds_held(position: Position, player: Player) -> Words:
    """The kind of each of the player's cards, shown or in hand (WK-11.5), sorted."""
    cards = position.pack.cards
    return tuple(sorted([cards[card].kind for card in player.cards]))


@lru_cache(maxsize=8192)
def ways_to_show(pattern: tuple[int, ...], held: Words) -> tuple[Words, ...]:
    """WK-11.3: each set of cards, by kind, that makes the pattern."""
    if sum(pattern) > len(held):
        return ()
    counts = Counter(held)
    ways: set[Words] = {()}
    # Groups of one size are chosen together: trying their every order is too slow with eight kinds.
    for size, groups in Counter(pattern).items():
        ways = {
            tuple(sorted(way + kinds * size))
            for way in ways
            for kinds in combinations([k for k in counts if counts[k] >= size and k not in way], groups)
        }
    return tuple(sorted(ways))


def draw_steps(position: Position, player: Player) -> list[Step]:
    steps = [step("draw", "deck")] if deck_can_give(position) else []
    if position.discard:
        steps.append(step("draw", "discard"))
    return steps or show_steps(position, player)


def show_steps(position: Position, player: Player) -> list[Step]:
    held = kinds_held(position, player)
    return [
        step("show", combination.id, *kinds)
        for combination in available(position, player)
        for kinds in ways_to_show(combination.pattern, held)
    ]


def draw(position: Position, player: Player, words: Words) -> Events:
    """WK-11.1. The ceremony stays open even if nothing can be shown, or it would betray the hand."""
    position.go_on("show")
    if words[0] == "deck":
        return draw_into_hand(position, player)
    card, position.discard = position.discard[-1], position.discard[:-1]
    player.known_cards = adding(player.known_cards, card)
    events = [event("draw", player.seat, source="discard", card=card)]
    if turned := turn_up(position, events):
        events.append(event("turn-up", player.seat, card=turned))
    return events


def show(position: Position, player: Player, words: Words) -> Events:
    """WK-11.2, WK-11.5. Of cards of one kind, those that the table has already seen are used first."""
    combination = position.pack.ceremony[words[0]]
    face_up, shown = player.shown_cards, []
    for kind in words[1:]:
        if card := _first_of(position, kind, face_up):
            face_up = without(face_up, card)
        else:
            if card := _first_of(position, kind, player.known_cards):
                player.known_cards = without(player.known_cards, card)
            else:
                card = _first_of(position, kind, player.secret_cards)
                player.secret_cards = without(player.secret_cards, card)
            player.shown_cards = adding(player.shown_cards, card)
        shown.append(card)
    events = [event("show", player.seat, combination=combination.id, cards=shown, left=player.combination)]
    player.combination = combination.id
    position.task = None
    return events + score_action(position, player, "mask", combination.points)


def _first_of(position: Position, kind: str, cards: Words) -> str:
    return next((card for card in cards if position.pack.cards[card].kind == kind), "")
