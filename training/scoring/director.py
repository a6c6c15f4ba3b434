"""Scores how well the director's scenes and changes fit songs whose sections are known.

    python -m training.scoring.director BINARY SONGS SEED
"""

import json
import sys
import tempfile
from pathlib import Path

import numpy as np

from ..music import sound_files
from ..music.sound import Array
from ..music.whole_songs import Band, Section, evening
from .program import output_of

WILD, CALM = 0.7, 0.3  # A scene's energy.


def report(times: Array, energies: Array, sections: list[Section]) -> None:
    """`times` and `energies` are those of the scenes shown."""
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


def main(binary: str, songs: int, seed: int, folder: Path) -> None:
    sound, sections = evening(songs, seed)
    sound_files.write(folder / "evening.wav", sound)
    output_of(binary, "render", folder / "evening.wav", "--set", "director.ahead=false", "--size", "128x72", "-o", folder / "last.png",
              "--stats", folder / "stats.json")
    stats = json.loads((folder / "stats.json").read_text())
    report(np.array([change["seconds"] for change in stats["changes"]]), np.array(stats["energies"]), sections)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), Path(scratch))
