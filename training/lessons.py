"""What the trainer needs to know of a network, and two ways of batching examples."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from .layers import State
from .music.sound import Array, Random

Example = tuple[Array, Array]  # Features and truth, each with a row a frame.
Examples = Callable[[Random], Example]
Losses = dict[str, Tensor]
Loss = Callable[[Tensor, Tensor], Losses]


@dataclass(frozen=True)
class Lesson:
    network: Callable[[], nn.Module]  # It has `rows()`, to be exported.
    examples: Callable[[Path], Examples]
    loss: Loss
    steps: int
    rate: float
    batch: int
    frames_a_step: int = 0  # Of a network that carries its state on. The others take whole examples.
    splits: tuple[str, str] = ("training", "validation")
    then: "Lesson | None" = None  # Goes on from the weights that this one ends with.


def stacked(examples: list[Example]) -> tuple[Tensor, Tensor]:
    features, truth = zip(*examples)
    return torch.from_numpy(np.stack(features, 1)), torch.from_numpy(np.stack(truth, 1))


def whole_losses(lesson: Lesson, network: nn.Module, examples: Examples, rng: Random) -> Iterator[Losses]:
    while True:
        features, truth = stacked([examples(rng) for _ in range(lesson.batch)])
        yield lesson.loss(network(features)[0], truth)


def piecewise_losses(lesson: Lesson, network: nn.Module, examples: Examples, rng: Random) -> Iterator[Losses]:
    """Each piece goes on from the last one's state, into new music at times, as the show does."""
    waiting: list[list[Example]] = [[] for _ in range(lesson.batch)]
    state: State | None = None
    while True:
        goes_on = torch.ones(lesson.batch, 1)
        for row, queue in enumerate(waiting):
            if not queue:
                count = len((example := examples(rng))[0]) // lesson.frames_a_step
                queue += list(zip(np.split(example[0], count), np.split(example[1], count)))[: rng.integers(count - 1, count + 1)]
                goes_on[row] = rng.random() < 0.5
        features, truth = stacked([queue.pop(0) for queue in waiting])
        logits, state = network(features, state and (state[0].detach() * goes_on, state[1].detach() * goes_on))
        yield lesson.loss(logits, truth)


def bell_cross_entropy(logits: Tensor, distance: Tensor) -> Tensor:
    """Against a bell curve over the classes, given each one's distance from the truth."""
    return -(torch.softmax(-distance**2, -1) * torch.log_softmax(logits, -1)).sum(-1)
