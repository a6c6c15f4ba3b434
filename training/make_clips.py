"""Composes, plays and mixes songs, and stores what each network is shown with what it should say.

    python -m training.make_clips FOLDER SPLIT

Several copies can run at once: each takes the batches that no other has begun.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from .beats import examples as beat_examples
from .clips import SPLITS, Music, Split
from .drums import examples as drum_examples
from .lead import examples as lead_examples
from .music import noises
from .music.effects import at_unit_level
from .music.mixing import Stem, balanced, mastered, recorded, with_playing_noise
from .music.repertoire import any_song, plain_song
from .music.sampler import Sampler
from .music.song import DRUM_ROLES, Song
from .music.sound import RATE, Array

SIZE, DRUM_SIZE = 24 * RATE, 13 * RATE
SONGS_A_BATCH = 50
MIXES_A_SONG = 2


def mixes(seed: int, sampler: Sampler) -> Iterator[tuple[Song, list[Stem], Array]]:
    """A batch: each song, the stems of one mix of it, and the finished sound."""
    rng = np.random.default_rng(seed)
    chatter = at_unit_level(noises.talk(SIZE, rng))
    for _ in range(SONGS_A_BATCH):
        song = any_song(SIZE / RATE, rng)
        stems = [recorded(part, song, SIZE, sampler, rng) for part in song.parts]
        for _ in range(MIXES_A_SONG):
            mix = balanced(stems, rng)
            sound = np.sum([stem.sound for stem in mix], axis=0) if mix else noises.any_noise(SIZE, rng)
            if rng.random() < (0.92 if len(mix) > 1 else 0.5):
                sound = mastered(sound, chatter * bool(mix), rng)
            yield song, mix, sound


def drum_mixes(seed: int, sampler: Sampler) -> Iterator[tuple[list[Stem], Array]]:
    """Shorter songs, and harder ones: the kit is often buried, and the other players knock and scrape."""
    rng = np.random.default_rng(seed)
    chatter = at_unit_level(noises.talk(DRUM_SIZE, rng))
    for _ in range(SONGS_A_BATCH):
        song = any_song(DRUM_SIZE / RATE, rng)
        stems = [with_playing_noise(recorded(part, song, DRUM_SIZE, sampler, rng), rng) for part in song.parts]
        for _ in range(MIXES_A_SONG + 2):
            mix = balanced(stems, rng, kit_db=rng.uniform(-11, 3))
            sound = np.sum([stem.sound for stem in mix], axis=0) if mix else noises.any_noise(DRUM_SIZE, rng)
            yield mix, mastered(sound, chatter * bool(mix), rng) if rng.random() < 0.55 else sound


def plain_mixes(seed: int, sampler: Sampler) -> Iterator[tuple[Song, Array]]:
    """Bare patterns, nearly half of them in threes: whole, or as the drums alone or the rest alone."""
    rng = np.random.default_rng(seed)
    for _ in range(SONGS_A_BATCH):
        song = plain_song(SIZE / RATE, rng)
        stems = [recorded(part, song, SIZE, sampler, rng) for part in song.parts]
        drums = rng.random() < 0.5
        for mix in (stems, [stem for stem in stems if (stem.part.role in DRUM_ROLES) == drums] or stems):
            yield song, np.sum([stem.sound for stem in balanced(mix, rng)], axis=0)


def batch(split: Split, seed: int, sampler: Sampler) -> dict[str, Array]:
    match split.music:
        case Music.SONGS:
            clips = [beat_examples.stored(sound, song) | lead_examples.stored(sound, mix) for song, mix, sound in mixes(seed, sampler)]
        case Music.PLAIN_PATTERNS:
            clips = [beat_examples.stored(sound, song) for song, sound in plain_mixes(seed, sampler)]
        case Music.BURIED_DRUMS:
            clips = [drum_examples.stored(sound, mix) for mix, sound in drum_mixes(seed, sampler)]
    return {name: np.array([clip[name] for clip in clips]) for name in clips[0]}


if __name__ == "__main__":
    folder, split = Path(sys.argv[1], sys.argv[2]), SPLITS[sys.argv[2]]
    folder.mkdir(parents=True, exist_ok=True)
    sampler = Sampler(split.fonts)
    for seed in split.seeds:
        if not (file := folder / f"{seed:05}.npz").exists():
            file.touch()
            np.savez(file, **batch(split, seed, sampler))
