"""Runs the program, and compares the times that it gives with true ones."""

import os
import subprocess
import tempfile
from pathlib import Path

from ..music.sound import Array


def output_of(binary: str, *arguments: str | Path) -> str:
    """With an empty cache, so that each song is heard afresh."""
    with tempfile.TemporaryDirectory() as cache:
        return subprocess.check_output([binary, *arguments], text=True, env=os.environ | {"XDG_CACHE_HOME": cache})


def f_measure(truth: Array, heard: Array, early: float, late: float) -> float:
    """A true time is found if one is heard up to so many seconds before or after it."""
    off = heard - truth[:, None]
    found = ((off >= -early) & (off <= late)).any(axis=1).sum()
    return float(2 * min(found, len(heard)) / max(len(truth) + len(heard), 1))
