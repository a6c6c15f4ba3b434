"""The splits of the generated music, and how clips are stored."""

from dataclasses import dataclass
from enum import Enum
from pathlib import Path

import numpy as np

from .music.sampler import HELD_OUT_FONTS, TRAINING_FONTS, Fonts
from .music.sound import Array


class Music(Enum):
    SONGS, PLAIN_PATTERNS, BURIED_DRUMS = range(3)


@dataclass(frozen=True)
class Split:
    seeds: range  # One for each batch of songs.
    fonts: Fonts
    music: Music = Music.SONGS


# Weights are fitted to a training split. Checkpoints and constants are chosen on a validation split, whose
# instruments are new to the networks.
SPLITS = {"training": Split(range(72), TRAINING_FONTS),
          "validation": Split(range(10000, 10005), HELD_OUT_FONTS),
          "plain_training": Split(range(40000, 40020), TRAINING_FONTS, Music.PLAIN_PATTERNS),
          "drum_training": Split(range(20000, 20036), TRAINING_FONTS, Music.BURIED_DRUMS),
          "drum_validation": Split(range(30000, 30003), HELD_OUT_FONTS, Music.BURIED_DRUMS)}


def load(folder: Path, *names: str) -> list[Array]:
    batches = [np.load(file) for file in sorted(folder.glob("*.npz"))]
    return [np.concatenate([batch[name] for batch in batches]) for name in names]


def packed(magnitudes: Array) -> Array:
    """A byte each, in steps of 0.4 dB below the loudest."""
    decibels = 20 * np.log10(magnitudes / (magnitudes.max() + 1e-12) + 1e-9)
    return np.asarray(np.clip(np.round(255 + 2.5 * decibels), 0, 255), "u1")


def decibels_of(packed_magnitudes: Array) -> Array:
    return np.float32(0.4) * packed_magnitudes.astype("f4") - np.float32(102)


def magnitudes_of(decibels: Array) -> Array:
    return np.exp(decibels * np.float32(np.log(10) / 20))
