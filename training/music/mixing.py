"""Records a song's parts, and mixes them."""

from dataclasses import dataclass

import numpy as np

from . import noises
from .effects import at_unit_level, compressed, equalized, in_a_room
from .instruments import play
from .sampler import Sampler
from .song import DRUM_ROLES, Part, Role, Song
from .sound import RATE, Array, Random, add_at, filtered, gain


@dataclass
class Stem:
    part: Part
    sound: Array


def recorded(part: Part, song: Song, size: int, sampler: Sampler, rng: Random) -> Stem:
    sound, drums = play(part, size, sampler, rng), part.role in DRUM_ROLES
    if not drums:
        sound = at_unit_level(sound)
    if rng.random() < (0.6 if part.program in (29, 30) else 0.1):
        sound = filtered(np.tanh(sound * np.float32(rng.uniform(0.5, 2 if drums else 12))), "lowpass", rng.uniform(3000, 10000))
    elif rng.random() < 0.3:
        sound = compressed(sound, rng)
    if rng.random() < 0.35:  # Brighter, as a producer would have it.
        sound = sound + np.float32(rng.uniform(0, 4)) * np.diff(sound, prepend=sound[:1])
    if rng.random() < 0.25:
        sound = equalized(sound, 5, rng)
    if rng.random() < (0.35 if part.role in (Role.LEAD, Role.SNARE) else 0.05):
        sound = in_a_room(sound, rng, wettest_db=-3)
    if not drums and rng.random() < 0.1:
        delay = int(RATE * np.diff(song.beat_times).mean() * rng.choice((0.25, 0.5, 0.75, rng.uniform(0.2, 1))))
        sound[delay:] += rng.uniform(0.2, 0.5) * sound[:-delay]
    if not drums and song.machine and rng.random() < 0.15:  # Ducking under a kick.
        beats = np.interp(np.arange(size) / RATE, song.beat_times, np.arange(song.beat_times.size))
        sound = sound * np.minimum(0.15 + 2 * (beats % 1), 1).astype("f4")
    return Stem(part, at_unit_level(sound) * gain(part.level_db))


def with_playing_noise(stem: Stem, rng: Random) -> Stem:
    """A pick scrapes across strings, and a finger knocks on a bass's. Sound fonts have little of either."""
    if stem.part.role not in (Role.BASS, Role.CHORDS) or rng.random() < 0.5:
        return stem
    low, high = (60, rng.uniform(300, 4000)) if stem.part.role is Role.BASS else (rng.uniform(100, 2000), rng.uniform(4000, 10000))
    noise = filtered(rng.normal(size=RATE), "bandpass", np.array([low, high]))
    scrape = gain(stem.part.level_db + rng.uniform(-26, -6)) * np.exp(-np.arange(RATE // 10) / RATE * rng.uniform(40, 300)) / noise.std()
    sound = stem.sound.copy()
    for note in stem.part.notes:
        add_at(sound, max(note.start - rng.uniform(0, 0.02), 0), note.force * scrape * noise[rng.integers(RATE // 2):][: scrape.size])
    return Stem(stem.part, sound)


def balanced(stems: list[Stem], rng: Random, kit_db: float = 0) -> list[Stem]:
    """At other levels, and now and then with a part left out."""
    kit_db += rng.normal(0, 3.5)
    kept = [stem for stem in stems if rng.random() > 0.06] or stems
    return [Stem(stem.part, stem.sound * gain(rng.normal(kit_db * (stem.part.role in DRUM_ROLES), 3.3))) for stem in kept]


def mastered(sound: Array, chatter: Array, rng: Random) -> Array:
    """As it might reach the program, from a file or through a room."""
    sound = at_unit_level(sound)
    if rng.random() < 0.1:
        sound = sound + gain(rng.uniform(-20, -3)) * np.roll(chatter, rng.integers(sound.size))
    if rng.random() < 0.65:
        sound = at_unit_level(in_a_room(sound, rng, wettest_db=4))
    if rng.random() < 0.5:
        sound = at_unit_level(compressed(sound, rng))
    if rng.random() < 0.3:
        sound = np.tanh(sound * np.float32(rng.uniform(0.2, 0.7)))
    if rng.random() < 0.35:
        sound = at_unit_level(sound) + gain(rng.uniform(-55, -10)) * at_unit_level(noises.hiss(sound.size, rng))
    return sound
