"""The two beat networks. They say the same things: one from the past alone, and one with both ways in view."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from ..layers import Recurrent, rows_of
from ..lessons import Example, Examples, Lesson, Losses, bell_cross_entropy
from ..music.sound import Array, Random
from .examples import BeatClips
from .features import AHEAD_FEATURES, FEATURES, FRAME_RATE, ahead_features, live_features

PHASES, TEMPOS = 16, 24
METERS = (4, 3, 2, 6)  # The places of each follow those of the last.
SLOWEST_BPM, FASTEST_BPM = 54, 216
STRIKE_DELAY = 2  # Frames. A stroke is not clear until it is well inside the window.
OUTPUTS = (PHASES, TEMPOS, sum(METERS), 1, 1)
AHEAD_WIDTH = 48
DILATIONS = (1, 2, 4, 8, 16, 32, 64, 128, 3, 6, 12, 24, 48, 96, 18, 1)


def convolution(inputs: int, outputs: int, gap: int = 0) -> nn.Conv2d:
    """Over one frame, or three that are `gap` apart. As pictures one row high, which PyTorch works out faster."""
    return nn.Conv2d(inputs, outputs, (1, 3 if gap else 1), dilation=(1, max(gap, 1)), padding=(0, gap))


class Ahead(nn.Module):
    """Each block adds to a frame what it makes of that frame and of one to either side."""

    def __init__(self) -> None:
        super().__init__()
        self.entry = convolution(AHEAD_FEATURES, AHEAD_WIDTH)
        self.gathers = nn.ModuleList(convolution(AHEAD_WIDTH, AHEAD_WIDTH, gap) for gap in DILATIONS)
        self.mixes = nn.ModuleList(convolution(AHEAD_WIDTH, AHEAD_WIDTH) for _ in DILATIONS)
        self.exit = convolution(AHEAD_WIDTH, sum(OUTPUTS))

    def forward(self, features: Tensor) -> tuple[Tensor, None]:
        shown = functional.dropout2d(features.permute(1, 2, 0)[:, :, None], 0.04, self.training)
        frames = torch.relu(self.entry(shown.contiguous(memory_format=torch.channels_last)))
        for gather, mix in zip(self.gathers, self.mixes):
            frames = frames + mix(torch.relu_(gather(frames)))
        return self.exit(frames)[:, :, 0].permute(2, 0, 1).contiguous(), None

    def rows(self) -> list[Tensor]:
        return [rows_of(layer) for layer in (self.entry, *(layer for block in zip(self.gathers, self.mixes) for layer in block), self.exit)]


def loss(logits: Tensor, truth: Tensor) -> Losses:
    phases, tempos, places, strikes, presence = logits.split(list(OUTPUTS), dim=-1)
    position, pace, meter = truth.unbind(-1)
    present = (meter > 0).float()
    pace = pace.clamp(min=1e-3)

    off_phase = (position[..., None] - torch.arange(PHASES) / PHASES + 0.5) % 1 - 0.5
    tempo = (pace * 60 * FRAME_RATE / SLOWEST_BPM).log() / np.log(FASTEST_BPM / SLOWEST_BPM)
    off_tempo = tempo[..., None].clamp(0, 1) * (TEMPOS - 1) - torch.arange(TEMPOS)
    place = (position % meter.clamp(min=1)).long() + sum((meter == own) * sum(METERS[:i]) for i, own in enumerate(METERS))
    off_strike = ((position - STRIKE_DELAY * pace + 0.5) % 1 - 0.5) / pace
    strike = present * torch.exp(-(off_strike / 1.5) ** 2)
    return {
        # Where there is no beat, no phase or tempo is likelier than another.
        "phase": bell_cross_entropy(phases, 1.2 * PHASES * off_phase * present[..., None]).mean(),
        "tempo": 0.4 * bell_cross_entropy(tempos, off_tempo * present[..., None]).mean(),
        "place": 0.8 * (present.flatten() * functional.cross_entropy(places.flatten(0, 1), place.flatten(), reduction="none")).mean(),
        "strike": 5 * functional.binary_cross_entropy_with_logits(strikes[..., 0], strike),
        "presence": 1.5 * functional.binary_cross_entropy_with_logits(presence[..., 0], present),
    }


def examples(features: Callable[[Array], Array], cuts: float, folder: Path) -> Examples:
    """Making an example costs half as much as learning from it, so each is used about three times."""
    clips = BeatClips(folder)
    pool: dict[int, Example] = {}

    def example(rng: Random) -> Example:
        slot = int(rng.integers(2000))
        if slot not in pool or rng.random() < 1 / 3:
            bands, truth = clips.example(rng, cuts)
            pool[slot] = features(bands), truth
        return pool[slot]

    return example


def with_plain_patterns(folder: Path) -> Examples:
    """From the past alone, a bare pattern's meter takes the most learning."""
    usual, plain = examples(live_features, 0.4, folder), examples(live_features, 0, folder.parent / "plain_training")
    return lambda rng: (plain if folder.name == "training" and rng.random() < 0.25 else usual)(rng)


FIRST_LESSON = Lesson(partial(Recurrent, FEATURES, 96, 2, sum(OUTPUTS)), partial(examples, live_features, 0.4), loss,
                      steps=14000, rate=5e-3, batch=32, frames_a_step=200)
LIVE_LESSON = replace(FIRST_LESSON, then=replace(FIRST_LESSON, examples=with_plain_patterns, steps=5000, rate=1.5e-3))
AHEAD_LESSON = Lesson(Ahead, partial(examples, ahead_features, 0.15), loss, steps=14000, rate=2e-3, batch=8)
