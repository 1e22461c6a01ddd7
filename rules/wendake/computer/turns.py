"""Whole turns: each marker that can be placed, with its actions and free acts played sensibly."""

from rules.chance import Draw
from rules.kit.steps import step
from rules.kit.tuples import adding
from rules.steps import Step
from rules.wendake import actions, years
from rules.wendake.actions import abilities, grid, masks, ritual, trade
from rules.wendake.computer import moves, trades
from rules.wendake.computer.evaluation import Evaluator
from rules.wendake.computer.lines import Line, best, ranked
from rules.wendake.notation import DONE, SKIP
from rules.wendake.position import Position

# Abilities that lose nothing by being used at once. The others wait for a Trade, or for the year's end.
_AT_ONCE = ("gain", "draw_mask", "recruit", "canoe", "move")
_BEFORE_TRADE = ("harvest", "hunt", "fish", "tan")


class TurnPlanner:
    """Plays turns out for one search. `breadth` is how many ways of playing a tile it keeps."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self._planned_moves: dict[object, tuple[tuple[Step, ...], float]] = {}
        self._rows: dict[object, Step] = {}

    def turns(self, line: Line, breadth: int, *, swaps: bool) -> list[Line]:
        """The turns that place a grid marker, evaluated and best first. They stop short of `end`."""
        player = line.position.mover
        cells = grid.open_cells(player.markers, player.fire)
        openings = [[step("mark", cell)] for cell in cells]
        if swaps and player.swap_token and len(cells) == 1:
            # For the line's last cell, the swap token can fetch any free tile.
            exchanges = grid.swap_steps(player.markers, player.fire)
            openings += [[swap, *openings[0]] for swap in exchanges if str(cells[0]) in swap.args]
        lines = [end for steps in openings for end in self.finish(line.branch().play(*steps), breadth)]
        return ranked([end.evaluated(self.evaluator) for end in lines])

    def finish(self, line: Line, breadth: int) -> list[Line]:
        """Ways to play whatever is under way or pending, and every free act that is due."""
        while True:
            position = line.position
            if position.task:
                ways = self._task(line, breadth)
            elif self._free_act(line):
                continue
            elif position.pending:
                ways = self._action(line, breadth)
            else:
                return [line]
            if len(ways) != 1:
                return [end for way in ways for end in self.finish(way, 1)]
            line = ways[0]

    def rows(self, line: Line) -> list[Line]:
        """Every choice of the restore phase, taken on into the next year, evaluated and best first."""
        position = line.position
        choices = years.restore_steps(position, position.mover)
        return ranked([self.restored(line.branch(), choice).evaluated(self.evaluator) for choice in choices])

    def restored(self, line: Line, choice: Step) -> Line:
        years.refill_row(line.position, line.position.mover, choice.args)
        for rival in line.position.seats:
            if rival.departed:  # still to choose, and taken to keep all three
                rival.grid, rival.departed = rival.departed + rival.grid[3:], ()
        years.begin_year(line.position)
        line.steps += (choice,)
        return line

    def end_year(self, line: Line) -> Step:
        """Slide the mover's grid, and return what they would choose for its top row."""
        position = line.position
        player = position.mover
        years.slide(position, player)
        key = tuple(sorted(player.departed))
        if key not in self._rows:
            self._rows[key] = self.rows(line)[0].steps[-1]
        return self._rows[key]

    def next_turn(self, line: Line) -> Line:
        """Go on to the mover's next grid marker, as if nobody else played."""
        line.position.placed = None
        return self.finish(line, 1)[0]

    def _free_act(self, line: Line) -> bool:
        """Replace Scouts, use one ability whose time has come, and return whether there was one."""
        position = line.position
        player = position.mover
        moves.settle_scouts(line)
        if len(player.used) == len(player.abilities):
            return False
        trading = bool(position.pending) and position.pending[0].name == "trade"
        last_chance = len(player.markers) == 3 and not position.pending
        ready = {use: position.pack.abilities[use.args[0]] for use in abilities.use_steps(position, player)}
        # Goods are gathered before they are tanned, and tanned before they are exchanged.
        for use in sorted(ready, key=lambda use: (ready[use].does == "exchange", ready[use].does == "tan")):
            does = ready[use].does
            if does == "exchange":
                if trading and trades.exchange_wanted(position, ready[use].count):
                    line.play(use)
                    return True
            elif does == "move":
                moved = self._move(line.branch().play(use), 1)[0]
                if moved.steps[len(line.steps) + 1] != DONE:
                    line.position, line.steps, line.extra = moved.position, moved.steps, moved.extra
                    return True
            elif does in _AT_ONCE or last_chance or (trading and does in _BEFORE_TRADE):
                line.play(use)
                return True
        return False

    def _action(self, line: Line, breadth: int) -> list[Line]:
        position = line.position
        player, name = position.mover, position.pending[0].name
        if not abilities.has_effect(position, player, name):
            return [line.play(SKIP)]
        if name in abilities.INSTANT:
            return [line.play(step(name))]
        if name == "fire":
            return [line.branch().play(fire) for fire in grid.fire_steps(position, player)] or [
                line.play(SKIP)
            ]
        if name == "ritual":
            return self._recruit(line, ritual.ritual_steps(position, player), breadth)
        begun = len(line.steps)
        actions.begin_action(position)
        ways = self._task(line, breadth)
        for way in ways:
            if way.steps[begun:] == (DONE,):
                way.steps = (*way.steps[:begun], SKIP)
        return ways

    def _task(self, line: Line, breadth: int) -> list[Line]:
        position = line.position
        player, task = position.mover, position.task
        assert task
        match task.stage:
            case "move":
                return self._move(line, breadth)
            case "mask" | "show":
                return [self._ceremony(line)]
            case "recruit":
                return self._recruit(line, ritual.recruit_steps(position, player) or [DONE], 1)
            case "lose":
                return best(
                    [line.branch().play(lose) for lose in trade.lose_steps(position, player)],
                    self.evaluator,
                    1,
                )
            case "exchange":
                line.play(*trades.exchange_wanted(position, task.left))
                return [line.play(DONE) if position.task else line]
        return trades.best_trades(line, self.evaluator, breadth)

    def _move(self, line: Line, breadth: int) -> list[Line]:
        """A Move is the dearest thing to plan, so one search plans it once for each state of the map."""
        if breadth > 1:
            return moves.best_moves(line, self.evaluator, breadth)
        position = line.position
        key = (
            *(position.task, position.year, position.pending, position.mover.village["warrior"]),
            *position.pieces,
            *(tuple(player.guards.items()) for player in position.seats),
        )
        if key in self._planned_moves:
            steps, harm = self._planned_moves[key]
            line.extra += harm
            return [line.play(*steps)]
        begun, extra = len(line.steps), line.extra
        moved = moves.best_moves(line, self.evaluator, 1)[0]
        self._planned_moves[key] = (moved.steps[begun:], moved.extra - extra)
        return [moved]

    def _recruit(self, line: Line, parties: list[Step], breadth: int) -> list[Line]:
        """The largest party that leaves the village most even."""
        village = line.position.mover.village

        def evenness(party: Step) -> list[int]:
            return sorted([count + party.args.count(native) for native, count in village.items()])

        full = [party for party in parties if len(party.args) == len(parties[0].args)]
        chosen = sorted(full, key=evenness, reverse=True)[: min(breadth, 2)]
        return [line.branch().play(party) for party in chosen[:-1]] + [line.play(chosen[-1])]

    def _ceremony(self, line: Line) -> Line:
        position = line.position
        player = position.mover
        if position.task and position.task.stage == "mask" and (position.deck or position.discard):
            line.play(step("draw", self._source(position)))
        held = masks.kinds_held(position, player)
        for row in sorted(masks.available(position, player), key=lambda row: -row.points):
            if ways := masks.ways_to_show(row.pattern, held):
                return line.play(step("show", row.id, *ways[0]))
        return line.play(DONE)

    def _source(self, position: Position) -> str:
        """Where to draw. In planning, the deck gives its median card: a sample's own is only noise."""
        if not masks.deck_can_give(position):
            return "discard"
        gains, deck = self._cards_by_gain(position)
        mean = sum(gains[card] for card in deck) / len(deck)
        if position.discard and gains[position.discard[-1]] > mean + 1e-9:
            return "discard"
        self.script_median_card(position, deck)
        return "deck"

    def script_median_card(self, position: Position, deck: list[str] | None = None) -> None:
        deck = deck or self._cards_by_gain(position)[1]
        position.chance.script([Draw("mask", deck[len(deck) // 2])])

    def _cards_by_gain(self, position: Position) -> tuple[dict[str, float], list[str]]:
        """What each card would give the mover, and those that the deck can give, the worst first."""
        player, cards = position.mover, position.pack.cards
        held, rows = masks.kinds_held(position, player), masks.available(position, player)

        def gain(kind: str) -> float:
            hand = adding(held, kind)
            now = max((row.points for row in rows if masks.ways_to_show(row.pattern, hand)), default=0)
            return now + self.evaluator.hand(hand)

        by_kind = {kind: gain(kind) for kind in position.pack.mask_kinds}
        gains = {card.id: by_kind[card.kind] for card in cards.values()}
        return gains, sorted(position.deck or position.discard[:-1], key=gains.__getitem__)
