"""What the beat networks are shown. src/analysis/beat/beat_features.cpp does the same."""

import numpy as np

from ..music.sound import Array
from ..spectra import band_magnitudes, before, hann, loudness, running_mean

FRAME_RATE = 50
WINDOW_SECONDS = 0.064
LINEAR_BANDS, SEMITONE_BANDS = 16, 64
BANDS = LINEAR_BANDS + SEMITONE_BANDS
GROUP = 4
MEMORIES = (0.5, 0.12, 0.03)  # How far each running mean moves toward a new frame.
TWO_SIDED_MEMORIES = (0.15, 0.05, 0.02)
FEATURES = (2 + len(MEMORIES)) * BANDS // GROUP + 2 * len(MEMORIES)
AHEAD_FEATURES = FEATURES + 3 * len(TWO_SIDED_MEMORIES)
# In bins: one apart up to 265 Hz, and a semitone apart from there to 10.7 kHz.
CENTRES = np.concatenate([np.arange(1, LINEAR_BANDS + 2), (LINEAR_BANDS + 1) * 2 ** (np.arange(1, SEMITONE_BANDS + 2) / 12)])


def magnitudes(sound: Array, rate: int) -> Array:
    return band_magnitudes(sound, hann(round(WINDOW_SECONDS * rate)), rate // FRAME_RATE, CENTRES)


def grouped(values: Array) -> Array:
    return np.asarray(values @ np.repeat(np.eye(BANDS // GROUP, dtype="f4"), GROUP, axis=0) / GROUP)


def centred(values: Array) -> Array:
    return np.asarray(values - values.mean(axis=1, keepdims=True))


def bass_and_chord(loud: Array) -> tuple[Array, Array]:
    """Overtones fall on the same twelve notes whatever the octave."""
    return centred(loud[:, :LINEAR_BANDS]), centred(loud[:, LINEAR_BANDS:LINEAR_BANDS + 36].reshape(-1, 3, 12).sum(axis=1))


def unlikeness(one: Array, other: Array) -> Array:
    norms = np.sqrt((one * one).sum(axis=1) * (other * other).sum(axis=1))
    return np.asarray(2 - 2 * (one * other).sum(axis=1) / (norms + 0.1))[:, None]


def past_features(loud: Array) -> list[Array]:
    """Pitch shows only as change, which carries over to any key or instrument."""
    groups = grouped(loud)
    rises = [grouped(3 * np.maximum(loud - before(running_mean(loud, step)), 0)) for step in MEMORIES]
    changes = [unlikeness(running_mean(pitches, 0.4), running_mean(pitches, step / 3))
               for pitches in bass_and_chord(loud) for step in MEMORIES]
    return [0.5 * groups - 1.5, groups - running_mean(groups, 0.02), *rises, *changes]


def live_features(bands: Array) -> Array:
    return np.concatenate(past_features(loudness(bands, 0.02)), axis=1)


def ahead_features(bands: Array) -> Array:
    """With how unlike what comes is to what went before: in the bass, the chord and the finer spectrum."""
    loud = loudness(bands, 0.02)
    detail = centred(loud[:, LINEAR_BANDS:LINEAR_BANDS + 48].reshape(-1, 6)).reshape(-1, 48)
    changes = [unlikeness(running_mean(shape, step), running_mean(shape[::-1], step)[::-1])
               for shape in (*bass_and_chord(loud), detail) for step in TWO_SIDED_MEMORIES]
    return np.concatenate(past_features(loud) + changes, axis=1)
