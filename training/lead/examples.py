"""What the lead network should say of a mix, and ever new examples made of stored mixes."""

from pathlib import Path

import numpy as np

from ..clips import decibels_of, load, magnitudes_of, packed
from ..colouring import flicker, tone_controls
from ..music.mixing import Stem
from ..music.song import Role
from ..music.sound import RATE, Array, Random, hertz_of
from .features import BANDS, FRAME_RATE, LOWEST_NOTE, PITCHES, features, magnitudes

FRAMES = 8 * FRAME_RATE
LAG_SECONDS = 0.06  # A note is not clear until it fills the window.


def stored(sound: Array, mix: list[Stem]) -> dict[str, Array]:
    """With each frame's leading note, and how well it stands out from 0 to 1. Of two leads it is the louder."""
    times = (np.arange(sound.size * FRAME_RATE // RATE) + 1) / FRAME_RATE - LAG_SECONDS

    def power(stem: Stem) -> Array:
        return np.convolve((stem.sound.reshape(times.size, -1) ** 2).mean(axis=1), np.ones(3))[: times.size]

    whole = sum(power(stem) for stem in mix) + 1e-3
    lead = np.zeros((times.size, 2))
    for stem in (stem for stem in mix if stem.part.role is Role.LEAD):
        share = power(stem) / whole
        for note in stem.part.notes:
            louder = (times >= note.start) & (times < note.start + note.length) & (share > lead[:, 1])
            lead[louder, 0], lead[louder, 1] = note.pitch, share[louder]
    lead[:, 1] = np.clip((10 * np.log10(lead[:, 1] + 1e-9) + 19) / 8, 0, 1)
    return {"lead_bands": packed(magnitudes(sound, RATE)), "lead": lead.astype("f2")}


class LeadClips:
    def __init__(self, folder: Path):
        self.bands, self.leads = load(folder, "lead_bands", "lead")

    def example(self, rng: Random) -> tuple[Array, Array]:
        """Features, and for each frame the place of the note among the pitches and its strength."""
        clip, first = rng.integers(len(self.bands)), rng.integers(self.bands.shape[1] - FRAMES)
        shift = rng.integers(-3, 4)  # Quarter tones. Not all bands tune to 440 Hz.
        decibels = decibels_of(self.bands[clip, first:first + FRAMES][:, np.clip(np.arange(BANDS) - shift, 0, BANDS - 1)])
        decibels += flicker(decibels.shape, 5, rng) + tone_controls(hertz_of(LOWEST_NOTE - 12 + np.arange(BANDS) / 2), rng)
        note, strength = self.leads[clip, first:first + FRAMES].astype("f4").T
        place = np.clip(2 * (note - LOWEST_NOTE) + np.float32(shift), 0, PITCHES - 1)
        return features(magnitudes_of(decibels)), np.stack([place, strength], axis=1)
