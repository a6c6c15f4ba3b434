"""Writes music of the validation split as sound files with labels, for the scores to read.

    python -m training.scoring.make_labelled FOLDER        makes FOLDER/clips and FOLDER/songs
"""

import sys
from itertools import islice
from pathlib import Path

import numpy as np

from ..clips import SPLITS
from ..lead.examples import stored as stored_lead
from ..make_clips import MIXES_A_SONG, SIZE, mixes
from ..music import sound_files
from ..music.mixing import Stem
from ..music.sampler import Sampler
from ..music.song import DRUM_ROLES, Song
from ..music.sound import RATE, Array
from ..music.whole_songs import whole_song

WHOLE_SONGS = 30
END = SIZE / RATE - 0.1


def write_clip(stem: Path, song: Song, mix: list[Stem], sound: Array) -> None:
    sound_files.write(stem.with_suffix(".wav"), sound)
    np.savetxt(stem.with_suffix(".lead"), stored_lead(sound, mix)["lead"], "%.2f")
    hits = [(note.start, own.part.role) for own in mix if own.part.role in DRUM_ROLES[:3] for note in own.part.notes]
    stem.with_suffix(".hits").write_text("".join(f"{time:.3f} {role.name.lower()}\n" for time, role in hits if time < END))
    if song.meter:
        beats = song.beat_times[song.beat_times < END]
        np.savetxt(stem.with_suffix(".beats"), np.stack([beats, np.arange(beats.size) % song.meter + 1], 1), "%.3f %d")
    if song.chords:
        np.savetxt(stem.with_suffix(".chords"), [chord for chord in song.chords if chord[0] < END], "%.3f %d")


def main(folder: Path) -> None:
    split = SPLITS["validation"]
    sampler = Sampler(split.fonts)
    for name in ("clips", "songs"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    for seed in split.seeds:
        for number, clip in enumerate(islice(mixes(seed, sampler), 0, None, MIXES_A_SONG)):
            write_clip(folder / "clips" / f"{seed}-{number:02}", *clip)
    for number in range(WHOLE_SONGS):
        sound, sections = whole_song(sampler, np.random.default_rng([split.seeds[0], number]))
        sound_files.write(folder / "songs" / f"{number:02}.wav", sound)
        (folder / "songs" / f"{number:02}.sections").write_text("".join(f"{own.bar_times[0]:.3f} {own.letter}\n" for own in sections))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
