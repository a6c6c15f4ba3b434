"""What each network makes of a fixed sound, which tests/analysis/networks_test.cpp must match."""

import numpy as np
import torch
from torch import Tensor, nn

from .beats import features as beats
from .beats.networks import OUTPUTS
from .drums import features as drums
from .lead import features as lead
from .music.sound import Array

RATE = 48000


def beat_odds(frame: Tensor) -> Tensor:
    """The likeliest of several classes gets 0."""
    return torch.cat([part - part.max() * (len(part) > 1) for part in frame.split(list(OUTPUTS))])


def reference_outputs(name: str, network: nn.Module) -> str:
    time = np.arange(round(3.1 * RATE)) / RATE
    since = time % 0.5
    sound = np.sin(2 * np.pi * (60 * since + 12000 * since**2)) * np.exp(-6 * since) + 0.3 * np.sin(2 * np.pi * 440 * time)

    def logits(shown: Array) -> Tensor:
        return network.eval()(torch.from_numpy(shown)[:, None])[0][:, 0]

    match name:
        case "beats":
            numbers = beat_odds(logits(beats.live_features(beats.magnitudes(sound, RATE)))[-1])
        case "beats_ahead":
            numbers = beat_odds(logits(beats.ahead_features(beats.magnitudes(sound, RATE)))[100])
        case "drums":
            numbers = logits(drums.features(drums.magnitudes(sound, RATE)))[-8:].sigmoid().flatten()
        case _:
            last = logits(lead.features(lead.magnitudes(sound, RATE)))[-1]
            numbers = torch.cat([last[:-1].softmax(0), last[-1:].sigmoid()])
    return " ".join(f"{number:.3f}" for number in numbers) + "\n"
