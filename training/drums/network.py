"""The network that hears each stroke of the kick, the snare and the cymbals, and the start of each note."""

from functools import partial

import torch
from torch import Tensor
from torch.nn import functional

from ..layers import Recurrent
from ..lessons import Lesson, Losses
from .examples import STROKES, DrumClips
from .features import FEATURES

# The milliseconds after a stroke in which it is to be reported: at once, and again when more of it has been heard.
AT_ONCE, LATER = (15, 38), (44, 66)
SPARE_MS = 15  # Just outside them, either answer will do.
KIT_MS = 2000  # A kit counts as playing for so long after a stroke.
OUTPUTS = 2 * len(STROKES) + 1


def misses(logits: Tensor, since: Tensor, soonest: int, latest: int) -> Tensor:
    due = (since >= soonest) & (since <= latest)
    matters = due | (since > latest + SPARE_MS) | (since < soonest - SPARE_MS)
    return (matters * functional.binary_cross_entropy_with_logits(logits, due.float(), reduction="none")).mean(dim=(0, 1))


def loss(logits: Tensor, since: Tensor) -> Losses:
    at_once, later, kit = logits.split(len(STROKES), dim=-1)
    strokes = misses(at_once, since[..., :-1], *AT_ONCE) + misses(later, since[..., :-1], *LATER)
    return dict(zip(("kick", "snare", "hat", "note"), strokes * torch.tensor([6, 5, 3, 1]))) | {
        "kit": 0.3 * functional.binary_cross_entropy_with_logits(kit[..., 0], (since[..., -1] < KIT_MS).float())}


DRUM_LESSON = Lesson(partial(Recurrent, FEATURES, 96, 2, OUTPUTS), lambda folder: DrumClips(folder).example, loss,
                     steps=13000, rate=5e-3, batch=32, frames_a_step=120, splits=("drum_training", "drum_validation"))
