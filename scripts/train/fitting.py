"""Fitting a model to games, by temporal differences: TD(λ), with targets renewed at each pass."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from rules.kit.value import TIME, TOTAL, Model, sharpness_terms

WIDTHS = (96, 32)
PASSES, BATCH = 8, 256
RATE, DECAY, DROPOUT = 2e-3, 0.1, 0.1
# How much of what happens a round later counts, beside the model's own opinion of it.
LAMBDA_A_ROUND = 0.7
POSITIONS_A_TURN = 1.3
# Only differences between seats decide a game, but a search also compares one seat's totals alone.
SHARE_OF_LEVEL = 0.25
# These games never move the network. They tell how sure it may be.
ONE_HELD_OUT_IN, BLOCK = 10, 45
# A generation's games count for this much of the next one's.
AGEING = 0.8


class Games(NamedTuple):
    """Games for one number of players, position after position."""

    rows: Tensor  # position, seat, feature
    explored: Tensor
    is_last: Tensor
    finals: Tensor  # position, seat, then the final total and the share of the win
    held_out: Tensor
    weight: Tensor


def by_players(generations: list[dict[str, np.ndarray]]) -> list[Games]:
    found: dict[int, list[tuple[np.ndarray, ...]]] = {}
    for age, examples in enumerate(reversed(generations)):
        row = position = seat = 0
        for number, (length, players) in enumerate(examples["shapes"].tolist()):
            game = (
                examples["rows"][row : row + length * players].reshape(length, players, -1),
                examples["explored"][position : position + length],
                np.arange(length) == length - 1,
                np.repeat(examples["finals"][None, seat : seat + players], length, axis=0),
                # In blocks that hold whole cycles of player counts.
                np.full(length, number // BLOCK % ONE_HELD_OUT_IN == 0),
                np.full(length, AGEING**age, dtype=np.float32),
            )
            found.setdefault(players, []).append(game)
            row, position, seat = row + length * players, position + length, seat + players
    columns = (zip(*games, strict=True) for games in found.values())
    return [Games(*(torch.from_numpy(np.concatenate(column)) for column in each)) for each in columns]


class Network(nn.Module):
    def __init__(self, sample: Tensor) -> None:
        super().__init__()
        self.lowest, self.highest = sample.min(0).values, sample.max(0).values
        self.mean, self.spread = sample.mean(0), sample.std(0).clamp(min=0.1)
        sizes = (sample.shape[1], *WIDTHS, 2)
        self.layers = nn.ModuleList(map(nn.Linear, sizes, sizes[1:]))
        nn.init.zeros_(self.layers[-1].weight)

    def forward(self, rows: Tensor) -> Tensor:
        rows = rows.float()
        values = self.layers[0]((rows.clamp(self.lowest, self.highest) - self.mean) / self.spread)
        values = self.layers[1](nn.functional.dropout(values.relu(), DROPOUT, self.training))
        values = self.layers[2](values.relu()) * self.scale()
        return rows[..., TOTAL] + values[..., 0] + values[..., 1] * rows[..., TIME]

    @staticmethod
    def scale() -> Tensor:
        return torch.tensor([2.0, 10.0])

    def arrays(self) -> dict[str, np.ndarray]:
        """As `Model` reads them, with the scaling folded into the first and last layers."""
        weights = [layer.weight.T for layer in self.layers]
        biases = [layer.bias for layer in self.layers]
        biases[0] = biases[0] - (self.mean / self.spread) @ weights[0]
        weights[0] = weights[0] / self.spread[:, None]
        weights[-1], biases[-1] = weights[-1] * self.scale(), biases[-1] * self.scale()
        named = {"lowest": self.lowest, "highest": self.highest}
        named |= {f"weights{n}": each for n, each in enumerate(weights)}
        named |= {f"biases{n}": each for n, each in enumerate(biases)}
        return {name: each.detach().contiguous().numpy() for name, each in named.items()}


def totals_of(network: nn.Module, games: Games) -> Tensor:
    with torch.no_grad():
        return torch.cat([network.eval()(part) for part in games.rows.split(8192)])


def targets(games: Games, totals: Tensor) -> Tensor:
    """What a turn that explored lost says nothing of the position before it, and is left out."""
    fading = LAMBDA_A_ROUND ** (1 / (totals.shape[1] * POSITIONS_A_TURN))
    is_last = games.is_last[:, None]
    errors = torch.where(is_last, games.finals[..., 0], totals.roll(-1, 0)) - totals
    errors *= is_last | ~games.explored.roll(-1)[:, None]
    # Each error is passed back to the positions before it, over distances that double.
    carried, distance = fading * ~is_last, 1
    while carried.any():
        errors = errors + carried * errors.roll(-distance, 0)
        carried, distance = carried * carried.roll(-distance, 0), 2 * distance
    return totals + errors


def squared_error(totals: Tensor, wanted: Tensor) -> Tensor:
    errors = totals - wanted
    level = errors.mean(1, keepdim=True)
    return ((errors - level) ** 2 + SHARE_OF_LEVEL * level**2).sum(1)


def totals_by(model: Model, games: Games) -> Tensor:
    """A finished model's opinion. Before there is one, the final scores stand in for it."""
    if not model.learned:
        return games.finals[..., 0]
    weights = {name: torch.from_numpy(array) for name, array in model.arrays.items()}
    parts = []
    for rows in (part.float() for part in games.rows.split(8192)):
        values = rows.clamp(weights["lowest"], weights["highest"])
        for number in range(len(WIDTHS) + 1):
            values = (values.relu() if number else values) @ weights[f"weights{number}"]
            values += weights[f"biases{number}"]
        parts.append(rows[..., TOTAL] + values[..., 0] + values[..., 1] * rows[..., TIME])
    return torch.cat(parts)


def fit(generations: list[dict[str, np.ndarray]], last: Model, seed: int) -> dict[str, np.ndarray]:
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    groups = by_players(generations)
    network = Network(torch.cat([games.rows[::7].flatten(0, 1) for games in groups]).float())
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.97))
    optimiser = torch.optim.AdamW(network.parameters(), RATE, weight_decay=DECAY, fused=True)
    for number in range(PASSES):
        wanted = [
            targets(games, totals_of(average, games) if number else totals_by(last, games))
            for games in groups
        ]
        optimiser.param_groups[0]["lr"] = RATE * (1 - number / PASSES)
        batches = []
        for games, its_targets in zip(groups, wanted, strict=True):
            chosen = (~games.held_out & (torch.rand(len(games.weight)) < games.weight)).nonzero()[:, 0]
            batches += [
                (games, its_targets, part) for part in chosen[torch.randperm(len(chosen))].split(BATCH)
            ]
        for done, index in enumerate(torch.randperm(len(batches)).tolist()):
            games, its_targets, part = batches[index]
            optimiser.zero_grad()
            (squared_error(network.train()(games.rows[part]), its_targets[part]).sum() / BATCH).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 50)
            optimiser.step()
            if done % 5 == 0:
                average.update_parameters(network)
    held_out = [Games(*(column[games.held_out] for column in games)) for games in groups]
    return average.module.arrays() | sharpnesses(held_out, [totals_of(average, games) for games in held_out])


def with_sharpness_from(examples: dict[str, np.ndarray], model: Model) -> dict[str, np.ndarray]:
    groups = by_players([examples])
    return dict(model.arrays) | sharpnesses(groups, [totals_by(model, games) for games in groups])


def sharpnesses(groups: list[Games], learned: list[Tensor]) -> dict[str, np.ndarray]:
    plain = [games.rows[..., TOTAL].float() for games in groups]
    return {
        "sharpness": fit_sharpness(groups, learned, "learned"),
        "plain_sharpness": fit_sharpness(groups, plain, "hand-made"),
    }


def fit_sharpness(groups: list[Games], totals: list[Tensor], label: str) -> np.ndarray:
    """The most likely weights of `sharpness_terms`, given who won."""
    terms = []
    for games in groups:
        times = games.rows[..., TIME].float().mean(1).tolist()
        terms.append(torch.tensor([sharpness_terms(time, games.rows.shape[1]) for time in times]))
    weights = torch.zeros(terms[0].shape[1])
    weights[0] = -2
    optimiser = torch.optim.LBFGS([weights.requires_grad_()], max_iter=60, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        each = [
            nn.functional.cross_entropy(
                own * (its_terms @ weights).exp()[:, None], games.finals[..., 1], reduction="none"
            )
            for games, own, its_terms in zip(groups, totals, terms, strict=True)
        ]
        mean = torch.cat(each).mean()
        mean.backward()
        return mean

    optimiser.step(loss)
    print(f"  log loss of the {label} totals on games held out: {loss().item():.4f}", flush=True)
    return weights.detach().numpy()
