"""Makes a stored spectrum sound as if another studio or loudspeaker had made it."""

import numpy as np

from .music.sound import Array, Random


def tone_controls(hertz: Array, rng: Random) -> Array:
    """Decibels for each band: a wavy curve, and at times a small speaker or a dull recording."""
    octaves = np.log2(hertz / 30)
    curve = np.interp(octaves, (0, 1.6, 2.9, 4.2, 5.5, 6.9, 8.5), rng.normal((4, 3, 0, 0, 0, 0, 1), 3.5))
    curve += rng.normal(1, 5) * octaves / 8.5
    if rng.random() < 0.15:
        curve -= 12 * np.maximum(rng.uniform(0.8, 2.8) - octaves, 0)
    if rng.random() < 0.12:
        curve -= 20 * np.maximum(octaves - rng.uniform(5.5, 8.2), 0)
    if rng.random() < 0.3:
        curve -= np.interp(hertz, (9000, 10000, 11000), (0, 12, 35))  # Sampled at 22 kHz.
    return curve.astype("f4")


def flicker(shape: tuple[int, ...], most_db: float, rng: Random) -> Array:
    """Recordings flicker more than sampled instruments do."""
    return np.float32(rng.uniform(0, most_db)) * (rng.random(shape, np.float32) - np.float32(0.5))
