"""Mono sound as an array, and the least that is done to it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 24000

Array = NDArray[Any]
Random = np.random.Generator


def filtered(sound: Array, kind: str, hertz: float | Array, order: int = 2) -> Array:
    sections = signal.butter(order, hertz, kind, fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(sections.astype("f4"), sound.astype("f4")))


def add_at(track: Array, seconds: float, sound: Array) -> None:
    room = track[int(seconds * RATE):][: sound.size]
    room += sound[: room.size]


def gain(decibels: float) -> np.float32:
    return np.float32(10 ** (decibels / 20))


def log_uniform(low: float, high: float, rng: Random) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def hertz_of(pitch: Array) -> Array:
    """Of MIDI note numbers."""
    return 440 * 2 ** ((pitch - 69) / 12)
