"""Reads and writes mono sound at the instruments' rate."""

import subprocess
from pathlib import Path

import numpy as np
from scipy.io import wavfile

from .sound import RATE, Array


def read(path: Path) -> Array:
    command = ["ffmpeg", "-v", "error", "-i", f"file:{path}", "-ac", "1", "-ar", str(RATE), "-f", "f32le", "-"]
    return np.frombuffer(subprocess.run(command, capture_output=True, check=True).stdout, "f4")


def write(path: Path, sound: Array) -> None:
    wavfile.write(path, RATE, (30000 * sound / np.abs(sound).max()).astype("i2"))
