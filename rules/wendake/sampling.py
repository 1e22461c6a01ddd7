"""A whole position made from a view, with the secrets of others and the deck made up."""

from collections import Counter
from collections.abc import Iterable

from rules.chance import Chance
from rules.kit.tuples import Words, deal
from rules.wendake.actions.war import rewards_left
from rules.wendake.pack.components import Card, Progress, Tile, Tribe
from rules.wendake.position import Player, Position
from rules.wendake.view import PlayerView, View


def sample(view: View, seed: int) -> Position:
    position = Position(
        version=view.version,
        rules=view.rules,
        tribes=view.tribes,
        seats=[_player(player) for player in view.seats],
        pieces=[piece for ground in view.grounds.values() for _, piece in ground.areas],
        pairs=view.pairs,
        progress=_ids(view.progress),
        deck=(),
        discard=_ids(view.discard),
        order=view.order,
        next_order=view.next_order,
        display=_ids(view.display),
        undrawn=view.undrawn,
        pile=view.pile,
        tribes_offered=_ids(view.tribes_offered),
        phase=view.phase,
        year=view.year,
        played=view.played,
        turn=view.turn,
        to_move=view.to_move,
        placed=view.placed,
        pending=view.pending,
        task=view.task,
        pack=view.pack,
        map=view.map,
        chance=Chance(seed),
    )
    guess = Chance(seed)
    seen = position.discard + tuple(card for player in position.seats for card in player.cards)
    position.deck = _less(view.pack.deck, seen)
    for player, public in zip(position.seats, view.seats, strict=True):
        if public.hand is None:
            cards = deal(guess, "hand", position.deck, public.hand_size - len(public.known_cards))
            player.secret_cards, position.deck = tuple(sorted(cards)), _less(position.deck, cards)
        for stack, reward in public.turtles:
            if reward is None:
                left = rewards_left(position, stack)
                player.turtles += ((stack.id, left[guess.pick("turtle", left)]),)
    return position


def _ids(components: Iterable[Card | Progress | Tile | Tribe]) -> Words:
    return tuple(component.id for component in components)


def _less(cards: Words, gone: Words) -> Words:
    return tuple((Counter(cards) - Counter(gone)).elements())


def _player(view: PlayerView) -> Player:
    known = _ids(view.known_cards)
    return Player(
        seat=view.seat,
        village=dict(view.village),
        longhouse=dict(view.longhouse),
        canoes=view.canoes,
        grid=tuple(cell.tile.id if cell.tile else "" for cell in view.grid),
        flipped=tuple(sorted(cell.tile.id for cell in view.grid if cell.tile and cell.ritual)),
        guards=dict(view.guards),
        goods=dict(view.goods),
        tracks=dict(view.tracks),
        earned={
            f"{track} {source}": points
            for track, sources in view.earned.items()
            for source, points in sources.items()
        },
        markers=view.markers,
        fire=view.fire,
        swap_token=view.swap_token,
        departed=_ids(view.departed),
        set_aside=_ids(view.set_aside),
        tribe=view.tribe.id if view.tribe else None,
        abilities=view.abilities,
        used=view.used,
        secret_cards=_less(_ids(view.hand or ()), known),
        known_cards=known,
        shown_cards=_ids(view.shown_cards),
        combination=view.combination.id if view.combination else None,
        turtles=tuple((stack.id, reward.id) for stack, reward in view.turtles if reward),
    )
