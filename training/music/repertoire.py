"""Chooses what the next song is."""

from dataclasses import replace

import numpy as np

from .compose import Composer
from .song import KICK, Note, Part, Role, Song, Sound, role_of_drum
from .sound import Random
from .styles import ANY, PADS, STYLES

NO_BEATS = np.array([0, 0.5])


def metronome(rng: Random) -> Song:
    """One drum on every beat, as in a sound check."""
    times, pitch = np.arange(100) * 60 / rng.uniform(58, 185), int(rng.choice((KICK, KICK, 37, 42, 60, 75)))
    notes = [Note(time, 0.1, pitch, 0.9) for time in times]
    return Song([Part(role_of_drum(pitch), Sound.DRUM_MACHINE, 0, 0, notes)], times, 4, True)


def free_time(rng: Random) -> Song:
    """Notes at random moments."""
    pad = rng.random() < 0.6
    starts = np.cumsum(rng.exponential(rng.uniform(1, 4) if pad else rng.uniform(0.3, 1.5), 100))
    notes = [Note(start, rng.uniform(3, 12) if pad else rng.uniform(0.2, 2), int(rng.integers(40, 84)), 0.7)
             for start in starts - starts[0]]
    return Song([Part(Role.CHORDS if pad else Role.LEAD, Sound.SAMPLED, rng.choice(PADS if pad else ANY), 0, notes)], NO_BEATS, 0, False)


def plain_song(seconds: float, rng: Random) -> Song:
    in_threes = ("waltz", "quick six-eight", "slow six-eight")
    name = rng.choice(in_threes if rng.random() < 0.45 else ("rock", "ballad", "pop", "dance", "pulse", "disco", "slow triplets"))
    return Composer(replace(STYLES[name], plain=1), seconds, rng).song()


def any_song(seconds: float, rng: Random) -> Song:
    """Some have no beat, and so a meter of 0. Some of those have no parts either."""
    kind = rng.random()
    if kind < 0.06:
        return Song([], NO_BEATS, 0, False)
    if kind < 0.075:
        return free_time(rng)
    if kind < 0.09:
        return metronome(rng)
    styles = list(STYLES.values())
    shares = np.array([style.share for style in styles])
    return Composer(styles[rng.choice(len(styles), p=shares / shares.sum())], seconds, rng).song()
