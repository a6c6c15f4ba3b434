"""Turns a part's notes into sound."""

from functools import cache

import numpy as np

from .drum_kit import play_drums
from .sampler import Sampler
from .song import Part, Role, Sound
from .sound import RATE, Array, Random, add_at, hertz_of, log_uniform
from .voice import voice


def synthesizer(part: Part, size: int, rng: Random) -> Array:
    """Anything from a sine to a detuned saw, plucked or held."""
    harmonics = np.arange(1, int(log_uniform(1, 12 if part.role is Role.CHORDS else 30, rng)) + 1)[:: rng.choice((1, 1, 2))]
    levels = harmonics ** -rng.uniform(0.7, 2) * np.exp(rng.normal(0, rng.uniform(0, 0.5), harmonics.size))
    detunes = (1, 1 + rng.uniform(0.001, 0.008))[: rng.choice((1, 1, 2))]
    attack, release = log_uniform(0.001, 0.05, rng), log_uniform(0.005, 0.15, rng)
    fading = log_uniform(1, 9, rng) * (rng.random() < (0.3 if part.role is Role.LEAD else 0.6))
    vibrato = rng.uniform(0, 0.4) * (part.role is Role.LEAD and rng.random() < 0.5)
    time = np.arange(5 * RATE, dtype="f4") / RATE

    @cache
    def tone(pitch: int) -> Array:
        turns = np.cumsum(hertz_of(pitch + vibrato * np.sin(34 * time)) / RATE, dtype="f8")
        audible = harmonics * (turns[-1] / time[-1]) < 0.45 * RATE
        cycle = np.sin(2 * np.pi / 2048 * np.outer(np.arange(2048), harmonics)) @ (levels * audible)
        sound = sum(cycle[(turns * (2048 * detune)).astype(int) % 2048] for detune in detunes)
        return np.asarray(sound * np.minimum(time / attack, 1) * np.exp(-fading * time), "f4")

    track = np.zeros(size, "f4")
    for note in part.notes:
        if note.start * RATE < size:
            sound = tone(note.pitch)[: int((note.length + release) * RATE)]
            add_at(track, note.start, note.force * sound * np.minimum(time[: sound.size][::-1] / release, 1))
    return track


def play(part: Part, size: int, sampler: Sampler, rng: Random) -> Array:
    match part.sound:
        case Sound.DRUMS | Sound.DRUM_MACHINE:
            return play_drums(part.notes, part.sound is Sound.DRUM_MACHINE, size, sampler, rng)
        case Sound.SUNG | Sound.SPOKEN:
            return voice(part.notes, size, part.sound is Sound.SPOKEN, rng)
        case Sound.SYNTHESIZED:
            return synthesizer(part, size, rng)
    return sampler.play(part.program, part.notes, size, rng)
