"""What the beat networks should say of a mix, and ever new examples made of stored mixes."""

from pathlib import Path

import numpy as np

from ..clips import decibels_of, load, magnitudes_of, packed
from ..colouring import flicker, tone_controls
from ..music.song import Song
from ..music.sound import RATE, Array, Random, gain
from .features import CENTRES, FRAME_RATE, WINDOW_SECONDS, magnitudes

FRAMES = 20 * FRAME_RATE


def stored(sound: Array, song: Song) -> dict[str, Array]:
    """With the count of beats at each frame's end."""
    ends = (np.arange(sound.size * FRAME_RATE // RATE) + 1) / FRAME_RATE
    position = np.interp(ends, song.beat_times, np.arange(song.beat_times.size)) * (song.meter > 0)
    return {"beat_bands": packed(magnitudes(sound, RATE)), "position": position.astype("f4"), "meter": np.array(song.meter)}


class BeatClips:
    def __init__(self, folder: Path):
        self.bands, self.positions, self.meters = load(folder, "beat_bands", "position", "meter")

    def excerpt(self, clip: int, frames: int, rng: Random) -> tuple[Array, Array]:
        """Magnitudes, and for each frame the count of beats, the beats a frame and the meter."""
        speed, last = np.exp(rng.uniform(-0.1, 0.1)), self.positions.shape[1] - 1
        at = rng.uniform(0, last - 1 - speed * frames) + speed * np.arange(frames)
        whole, part = at.astype(int), (at % 1).astype("f4")[:, None]
        decibels = decibels_of(self.bands[clip, whole] * (1 - part) + self.bands[clip, whole + 1] * part)
        decibels += flicker(decibels.shape, 9, rng) + tone_controls(CENTRES[1:-1] / WINDOW_SECONDS, rng)
        if rng.random() < 0.3:  # Players and producers ride the level.
            decibels += np.interp(at, np.linspace(0, last, 12), rng.normal(0, 2.6, 12)).astype("f4")[:, None]
        position, early, late = self.positions[clip], np.maximum(whole - 50, 0), np.minimum(whole + 50, last)
        pace = speed * (position[late] - position[early]) / (late - early)
        truth = [np.interp(at, np.arange(last + 1), position), pace, np.full(frames, self.meters[clip])]
        return magnitudes_of(decibels), np.stack(truth, axis=1).astype("f4")

    def example(self, rng: Random, cuts: float) -> tuple[Array, Array]:
        """One excerpt or, by the chance `cuts`, a cut to another, to itself, or to a sound with no beat."""
        clip = int(rng.integers(len(self.meters)))
        bands, truth = self.excerpt(clip, FRAMES, rng)
        if rng.random() < cuts:
            cut = int(rng.integers(FRAMES // 4, FRAMES * 3 // 4))
            others = (rng.integers(len(self.meters)), clip, rng.choice(np.flatnonzero(self.meters == 0)))
            bands[cut:], truth[cut:] = self.excerpt(rng.choice(others, p=(0.6, 0.15, 0.25)), FRAMES - cut, rng)
            bands[cut:] *= gain(rng.normal(-2, 7))
            if rng.random() < 0.3:
                gap = slice(cut, cut + rng.integers(4 * FRAME_RATE))
                bands[gap], truth[gap] = 0, 0
        return bands, truth
