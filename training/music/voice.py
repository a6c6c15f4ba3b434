"""A singer or a speaker: a buzz through four resonances, a syllable to a note, with hisses for consonants."""

import numpy as np
from scipy import signal

from .song import Note
from .sound import RATE, Array, Random, add_at, filtered, hertz_of, log_uniform


def wander(size: int, changes_a_second: float, rng: Random) -> Array:
    knots = rng.normal(size=int(size / RATE * changes_a_second) + 3)
    return np.interp(np.arange(size) * (changes_a_second / RATE) + rng.random(), np.arange(knots.size), knots)


def vowel(buzz: Array, throat: float, brightness: float, rng: Random) -> Array:
    hertz = throat * rng.uniform((280, 850, 2300, 3300), (800, 2200, 3000, 3900))
    radius = np.exp(-np.pi * np.array([110, 150, 280, 400]) * rng.uniform(0.7, 1.8) / RATE)
    poles = [[1, 0, 0, 1, -2 * r * np.cos(2 * np.pi * f / RATE), r * r] for f, r in zip(hertz, radius)]
    sound = np.diff(signal.sosfilt(poles, buzz), prepend=0)
    return np.asarray(sound / sound.std() + brightness * buzz)


def voice(notes: list[Note], size: int, spoken: bool, rng: Random) -> Array:
    track = np.zeros(size, "f4")
    throat, breath, brightness = rng.uniform(0.9, 1.2), log_uniform(0.01, 0.4, rng), log_uniform(0.1, 3, rng)
    vibrato, vibrato_pace = rng.uniform(0, 0.8) * (rng.random() < 0.6), rng.uniform(28, 42)
    unsteadiness, softness = log_uniform(0.04, 0.35, rng), rng.uniform(0, 0.97)
    hiss = filtered(rng.normal(size=RATE), "highpass", rng.uniform(2000, 6000))
    last = notes[0].pitch
    for note in notes:
        if note.start * RATE >= size:
            continue
        length = min(note.length, 0.25 if spoken else 2.5) + 0.03
        time = np.arange(int(length * RATE), dtype="f4") / RATE
        pitch = note.pitch + unsteadiness * (wander(time.size, 9, rng) + 0.4 * wander(time.size, 60, rng))
        if spoken:
            pitch += rng.normal(-6, 12) * (time - length / 2)
        else:
            pitch += (np.clip(last - note.pitch, -4, 4) - rng.uniform(0, 1.5)) * np.exp(-time / rng.uniform(0.015, 0.08))
            pitch += rng.normal(0, 0.15) + vibrato * np.minimum(3 * time, 1) * np.sin(vibrato_pace * time)
            pitch -= rng.uniform(0, 3) * (rng.random() < 0.3) * np.exp((time - length) / 0.05)
        last = note.pitch
        saw = np.cumsum(hertz_of(pitch) / RATE) % 1 - 0.5
        buzz = signal.lfilter([1 - softness], [1, -softness], saw + 0.2 * breath * rng.normal(size=time.size))
        first, second = (vowel(buzz, throat, brightness, rng) for _ in range(2))
        sound = first + (second - first) * np.clip((time / length - rng.uniform(0, 0.9)) * 3, 0, 1)
        swell = np.minimum(time / rng.uniform(0.01, 0.08), 1) * np.minimum((length - time) / 0.05, 1)
        swell = swell * np.exp(rng.normal(0, 0.25) - rng.uniform(0, 1) * time + 0.12 * wander(time.size, 12, rng))
        add_at(track, note.start, sound / sound.std() * swell)
        if rng.random() < 0.45:
            consonant = hiss[rng.integers(RATE // 2):][: int(rng.uniform(0.015, 0.13) * RATE)]
            add_at(track, max(note.start - consonant.size / RATE, 0), rng.uniform(0.1, 0.7) * consonant * np.hanning(consonant.size))
    return track
