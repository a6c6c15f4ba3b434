"""Scores how well the director's scenes and changes fit songs whose sections are known.

    python -m training.scoring.director BINARY SONGS SEED
"""

import json
import sys
import tempfile
from pathlib import Path
from statistics import mode

import numpy as np

from ..music import sound_files
from ..music.sound import Array
from ..music.whole_songs import Band, Section, evening
from .program import output_of

WILD, CALM = 0.7, 0.3  # A scene's energy.


def share_brought_back(times: Array, names: list[str], sections: list[Section]) -> float:
    """Of the verses and choruses that a song has had before, those that mostly show a scene that it mostly showed then."""
    earlier: dict[str, set[str]] = {}
    found, end = [], 0.0
    for section in sections:
        if section.bar_times[0] > end + 1:
            earlier = {}
        end = section.bar_times[-1]
        scene = mode(names[place] for place in np.searchsorted(times, np.arange(section.bar_times[0], end, 0.25), "right") - 1)
        if section.letter in earlier and section.band != Band.QUIET:
            found.append(scene in earlier[section.letter])
        earlier.setdefault(section.letter, set()).add(scene)
    return float(np.mean(found))


def report(stats: Path, sections: list[Section]) -> None:
    figures = json.loads(stats.read_text())
    times, energies = np.array([change["seconds"] for change in figures["changes"]]), np.array(figures["energies"])
    moments = [np.arange(section.bar_times[0], section.bar_times[-1], 0.25) for section in sections]
    kinds = np.concatenate([np.full(own.size, section.band) for own, section in zip(moments, sections)])
    shown = energies[np.searchsorted(times, np.concatenate(moments), "right") - 1]
    print(f"correlation of the scene's energy with the section's kind: {np.corrcoef(kinds, shown)[0, 1]:.2f}")
    for kind in (Band.QUIET, Band.VERSE, Band.CHORUS):
        own = shown[kinds == kind]
        print(f"{kind.name.lower():7} mean energy {own.mean():.2f}, wild {np.mean(own >= WILD):.0%}, calm {np.mean(own <= CALM):.0%}")
    for name, step in (("bar", 1), ("phrase", 4)):
        starts = np.concatenate([section.bar_times[:-1:step] for section in sections])
        share = np.mean(np.abs(times[:, None] - starts).min(axis=1) < 0.1)
        print(f"of {times.size} changes, within 0.1 s of the start of a {name}: {share:.0%}")
    names = [change["scene"] for change in figures["changes"]]
    print(f"sections that come back with their scene: {share_brought_back(times, names, sections):.0%}")


def main(binary: str, songs: int, seed: int, folder: Path) -> None:
    sound, sections = evening(songs, seed)
    sound_files.write(folder / "evening.wav", sound)
    output_of(binary, "render", folder / "evening.wav", "--set", "director.ahead=false", "--size", "128x72", "-o", folder / "last.png",
              "--stats", folder / "stats.json")
    report(folder / "stats.json", sections)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), Path(scratch))
