"""What the lead network is shown. src/analysis/lead/lead_network.cpp does the same."""

import numpy as np
from scipy import fft, ndimage

from ..music.sound import Array, hertz_of
from ..spectra import before, hann, loudness, running_mean

FRAME_RATE = 30
WINDOW_SECONDS = 0.064
LOWEST_NOTE, PITCHES = 43, 88  # The pitches that a lead can have, in quarter tones from G2.
# From a pitch to its harmonics 1 to 8, and to 0.5, 1.5 and 2.5, which tell it from the octave below.
OFFSETS = np.array([-24, 0, 14, 24, 32, 38, 48, 56, 62, 67, 72]) + 24
BANDS = PITCHES + OFFSETS[-1]
VIEWS = 4


def magnitudes(sound: Array, rate: int) -> Array:
    """The spectrum at each quarter tone, from an octave below the lowest pitch: read between two bins,
    or the highest bin within an eighth of a tone."""
    length, hop = round(WINDOW_SECONDS * rate), rate // FRAME_RATE
    padded = np.concatenate([np.zeros(length - hop, "f4"), sound.astype("f4")])
    frames = np.lib.stride_tricks.sliding_window_view(padded, length)[::hop]
    bins = np.abs(fft.rfft(frames * (hann(length) * 4 / length).astype("f4")))
    bands = []
    for centre in WINDOW_SECONDS * hertz_of(LOWEST_NOTE - 12 + np.arange(BANDS) / 2):
        below, within = int(centre), bins[:, int(centre * 2 ** (-1 / 48)) + 1:int(centre * 2 ** (1 / 48)) + 1]
        between = bins[:, below] + np.float32(centre - below) * (bins[:, below + 1] - bins[:, below])
        bands.append(np.maximum(between, within.max(axis=1, initial=0)))
    return np.stack(bands, axis=1)


def features(bands: Array) -> Array:
    """Frames x views x bands: loudness, and that against its neighbours, the last frame and the last second."""
    loud = loudness(bands, 0.02)
    around = ndimage.uniform_filter1d(loud, 9, axis=1, mode="nearest")
    return np.stack([0.5 * loud - 1.5, 1.5 * (loud - around), loud - before(loud), loud - running_mean(loud, 0.04)], axis=1)
