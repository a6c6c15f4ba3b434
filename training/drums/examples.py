"""What the drum network should say of a mix, and ever new examples made of stored mixes."""

from pathlib import Path

import numpy as np

from ..clips import decibels_of, load, magnitudes_of, packed
from ..colouring import flicker, tone_controls
from ..music.mixing import Stem
from ..music.song import DRUM_ROLES, Role
from ..music.sound import RATE, Array, Random
from .features import HERTZ, TICK_RATE, features, magnitudes

STROKES = ((Role.KICK,), (Role.SNARE,), (Role.HAT,), (Role.BASS, Role.CHORDS, Role.LEAD))
LONG_AGO_MS = 30000
TICKS = 12 * TICK_RATE


def stored(sound: Array, mix: list[Stem]) -> dict[str, Array]:
    """With the milliseconds, at each tick's end, since the last stroke of each kind and of any drum."""
    ends = (np.arange(sound.size * TICK_RATE // RATE) + 1) / TICK_RATE
    since = []
    for roles in (*STROKES, DRUM_ROLES[:3]):
        starts = np.sort([-1e3] + [note.start for stem in mix if stem.part.role in roles for note in stem.part.notes])
        starts = starts[np.diff(starts, prepend=-1e4) > 0.05]  # A flam or a strum is one stroke.
        since.append(np.minimum(1000 * (ends - starts[np.searchsorted(starts, ends) - 1]), LONG_AGO_MS))
    return {"drum_bands": packed(magnitudes(sound, RATE)), "since_strokes": np.stack(since, axis=1).astype("i2")}


class DrumClips:
    def __init__(self, folder: Path):
        self.bands, self.since = load(folder, "drum_bands", "since_strokes")

    def excerpt(self, ticks: int, rng: Random) -> tuple[Array, Array]:
        clip, first = rng.integers(len(self.bands)), rng.integers(self.bands.shape[1] - ticks)
        decibels = decibels_of(self.bands[clip, first:first + ticks])
        decibels += flicker(decibels.shape, 3, rng) + tone_controls(HERTZ, rng)
        return magnitudes_of(decibels), self.since[clip, first:first + ticks].astype("f4")

    def example(self, rng: Random) -> tuple[Array, Array]:
        """One excerpt, or a cut from one to another, perhaps across a silence."""
        bands, since = self.excerpt(TICKS, rng)
        if rng.random() < 0.3:
            cut = int(rng.integers(TICKS // 4, TICKS * 3 // 4))
            bands[cut:], since[cut:] = self.excerpt(TICKS - cut, rng)
            if rng.random() < 0.3:
                gap = slice(cut, cut + rng.integers(2 * TICK_RATE))
                bands[gap], since[gap] = 0, LONG_AGO_MS
        return features(bands), since
