"""Scores the signals for the drums, the lead and the chords against whichever labels lie beside each clip.

    python -m training.scoring.parts BINARY CLIP...

CLIP.hits has seconds and kick, snare or hat. make_labelled.py writes that, CLIP.lead and CLIP.chords.
"""

import io
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ..lead.features import LOWEST_NOTE, PITCHES
from ..music.sound import Array
from .program import f_measure, output_of

Scores = Iterator[tuple[str, float]]


def drum_scores(heard: Array, labels: Path) -> Scores:
    """A hit is a leap of over 0.2 within a tick, from 30 ms before its label to 70 ms after."""
    hits = [line.split() for line in labels.read_text().splitlines()]
    for drum in ("kick", "snare", "hat"):
        truth = np.sort([float(time) for time, name in hits if name == drum])
        if truth.size >= 8:
            truth, leaps = truth[np.diff(truth, prepend=-1) > 0.06], heard["seconds"][np.diff(heard[drum], prepend=0) > 0.2]
            yield f"{drum} F", f_measure(truth, leaps, 0.03, 0.07)
            delays = leaps - truth[:, None]
            if (delays := delays[(delays > -0.03) & (delays < 0.07)]).size:
                yield f"{drum}, share of those found that are within 40 ms", float(np.mean(delays <= 0.04))


def lead_scores(heard: Array, labels: Path) -> Scores:
    """The labels are for every second tick, and the signals glide for two more."""
    late = heard[3::2]
    note, strength = np.loadtxt(labels)[: len(late)].T
    if (sounds := strength > 0.9).sum() > 30:
        yield "pitch within a semitone", float(np.mean(np.abs(LOWEST_NOTE + late["pitch"] * (PITCHES - 1) / 2 - note)[sounds] <= 1))
        yield "melody while a lead sounds", late["melody"][sounds].mean()
    if (rests := strength == 0).any():
        yield "melody while none does", late["melody"][rests].mean()


def chord_scores(heard: Array, labels: Path) -> Scores:
    times, chords = np.loadtxt(labels).T
    named = np.round(heard["harmony"] * 23)
    yield "chord right", float(np.mean(named[30:] == chords[np.searchsorted(times, heard["seconds"][:-30]) - 1]))
    if (changes := times[np.diff(chords, prepend=chords[0]) != 0]).size:
        yield "change of chord F, within 0.7 s", f_measure(changes, heard["seconds"][60:][np.diff(named)[59:] != 0], 0.15, 0.7)


def main(binary: str, clips: list[Path]) -> None:
    results = defaultdict(list)
    for clip in clips:
        heard = np.genfromtxt(io.StringIO(output_of(binary, "signals", clip)), delimiter=",", names=True)
        for suffix, scores in ((".hits", drum_scores), (".lead", lead_scores), (".chords", chord_scores)):
            if clip.with_suffix(suffix).exists():
                for name, score in scores(heard, clip.with_suffix(suffix)):
                    results[name].append(score)
    for name, own in sorted(results.items()):
        print(f"{name}: {np.mean(own):.3f} over {len(own)} clips")


if __name__ == "__main__":
    main(sys.argv[1], [Path(name).resolve() for name in sys.argv[2:]])
