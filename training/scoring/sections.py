"""Scores the sections that the program finds in songs that make_labelled.py has written.

    python -m training.scoring.sections BINARY SONG...
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ..music.whole_songs import BANDS
from .program import f_measure, output_of

KINDS = {"Q": "break", "U": "build-up", "O": "ending"}


def scores(labels: str, printed: str) -> Iterator[tuple[str, float]]:
    true_starts, letters = np.array(labels.split()).reshape(-1, 2).T
    starts, ends, music, fullness, kinds = np.array(printed.split()).reshape(-1, 5).T
    truth, found = true_starts.astype(float), starts.astype(float)
    yield "boundary F, within 0.5 s", f_measure(truth[1:], found[1:], 0.5, 0.5)

    seconds = np.arange(0.5, float(ends[-1]) - 2)
    true_at, found_at = np.searchsorted(truth, seconds) - 1, np.searchsorted(found, seconds) - 1
    same, called_same = (names[:, None] == names for names in (letters[true_at], music[found_at]))
    yield "F of the pairs of seconds that are the same music", 2 * (same & called_same).sum() / (same.sum() + called_same.sum())
    bands = [BANDS[letter] for letter in letters[true_at]]
    yield "correlation of fullness with the size of the band", np.corrcoef(bands, fullness[found_at].astype(float))[0, 1]

    true_kinds = np.array(["drop" if now == "C" and last in "QU" else KINDS.get(now, "plain")
                           for last, now in zip(["-", *letters], letters)])
    for kind in (*KINDS.values(), "drop"):
        true, called = true_kinds[true_at] == kind, kinds[found_at] == kind
        if true.any() or called.any():
            yield f"F of the seconds called {kind}", 2 * (true & called).sum() / (true.sum() + called.sum())


def main(binary: str, songs: list[Path]) -> None:
    results = defaultdict(list)
    for song in songs:
        for name, score in scores(song.with_suffix(".sections").read_text(), output_of(binary, "sections", song)):
            results[name].append(score)
    for name, own in results.items():
        print(f"{name}: {np.mean(own):.2f} over {len(own)} songs")


if __name__ == "__main__":
    main(sys.argv[1], [Path(name).resolve() for name in sys.argv[2:]])
