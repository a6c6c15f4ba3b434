"""Sounds that have no beat."""

import numpy as np
from scipy import fft

from .song import Note
from .sound import RATE, Array, Random, filtered
from .voice import voice


def hiss(size: int, rng: Random) -> Array:
    """Anything from blue to brown."""
    hertz = fft.rfftfreq(size, 1 / RATE) + rng.uniform(2, 60)
    return fft.irfft(fft.rfft(rng.standard_normal(size, "f4")) * (hertz ** rng.uniform(-1.2, 0.3)).astype("f4"), size)


def steady_tones(size: int, rng: Random) -> Array:
    """Sines, saws and squares, with the aliasing of a careless generator."""
    time, sound = np.arange(size) / RATE, np.zeros(size, "f4")
    for _ in range(rng.choice((1, 1, 1, 2, 3))):
        turn = (time * 20 * 2 ** rng.uniform(0, rng.choice((2, 6, 9))) % 1).astype("f4")
        sound += (np.sin(2 * np.pi * turn), turn - 0.5, np.sign(turn - 0.5))[rng.choice((0, 0, 1, 2))]
    return sound


def talk(size: int, rng: Random) -> Array:
    sound = np.zeros(size, "f4")
    for _ in range(rng.choice((1, 1, 2, 4))):
        lengths = rng.gamma(4, 0.05, 7 * size // RATE) + 0.03
        starts = np.cumsum(np.roll(lengths, 1) + rng.exponential(0.6, lengths.size) * (rng.random(lengths.size) < 0.12))
        pitch = rng.integers(42, 60)
        notes = [Note(start, length, round(rng.normal(pitch, 2)), 1) for start, length in zip(starts, lengths)]
        sound += rng.uniform(0.3, 1) * voice(notes, size, True, rng)
    return sound


def crackle(size: int, rng: Random) -> Array:
    """From a stray knock to rain or applause."""
    strikes = (rng.random(size) < 2 ** rng.uniform(-1, 8) / RATE) * rng.standard_normal(size, "f4")
    strikes[0] = 1
    return filtered(strikes, "bandpass", rng.uniform(60, 2000) * np.array([1, rng.uniform(1.3, 5)]))


def any_noise(size: int, rng: Random) -> Array:
    return (hiss, hiss, steady_tones, steady_tones, talk, crackle)[rng.integers(6)](size, rng)
