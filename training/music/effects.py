"""What a studio or a room does to a sound."""

import numpy as np
from scipy import fft, signal

from .sound import RATE, Array, Random, filtered


def at_unit_level(sound: Array) -> Array:
    """By its louder moments, so that rests do not count."""
    power = (sound.reshape(-1, RATE // 2) ** 2).mean(axis=1)
    return sound / np.float32(np.sqrt(np.quantile(power, 0.8) + 0.05 * power.max()) + 1e-12)


def convolved(sound: Array, response: Array) -> Array:
    length = fft.next_fast_len(sound.size + response.size, real=True)
    return fft.irfft(fft.rfft(sound, length) * fft.rfft(response, length), length)[: sound.size]


def equalized(sound: Array, spread_db: float, rng: Random) -> Array:
    """With each octave or so raised or lowered, and nothing heard before its time."""
    hertz = fft.rfftfreq(1024, 1 / RATE) + 20
    curve = np.interp(np.log2(hertz / 40), np.linspace(0, 8.3, 9), rng.normal(0, spread_db, 9)) * np.log(10) / 20
    cepstrum = fft.irfft(curve) * np.concatenate([[1], np.full(511, 2), np.zeros(512)])  # Folded, for minimum phase.
    return np.asarray(signal.oaconvolve(sound, fft.irfft(np.exp(fft.rfft(cepstrum))).astype("f4"))[: sound.size], "f4")


def in_a_room(sound: Array, rng: Random, wettest_db: float) -> Array:
    time = np.arange(RATE) / RATE
    tail = rng.normal(size=RATE) * 10 ** (-3 * time / rng.uniform(0.25, 2.2)) * (time > rng.uniform(0.003, 0.04))
    response = at_unit_level(filtered(tail, "lowpass", rng.uniform(1500, 9000), 1))
    response *= 10 ** (rng.uniform(-20, wettest_db) / 20) / np.linalg.norm(response)
    response[0] = 1
    return convolved(sound, response.astype("f4"))


def compressed(sound: Array, rng: Random) -> Array:
    block = RATE // 200
    level = np.abs(sound).reshape(-1, block).max(axis=1)
    release = np.arange(level.size) * rng.uniform(0.01, 0.1)
    held = np.maximum.accumulate(np.log(np.maximum(level, 0.5)) + release) - release
    return sound * np.interp(np.arange(sound.size), np.arange(level.size) * block, np.exp(-rng.uniform(0.3, 0.9) * held)).astype("f4")
