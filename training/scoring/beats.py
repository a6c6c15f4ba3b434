"""Scores the program's beats and bar lines against labels: live, ahead, and live in a room.

    python -m training.scoring.beats BINARY CLIP...

Beside each clip lies CLIP.beats, with a time a line and perhaps the beat's place in its bar.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from ..music import sound_files
from ..music.effects import convolved
from ..music.sound import RATE, Array, Random, filtered
from .program import f_measure, output_of

SMALL_TALK = ("I have not seen you since the summer, so tell me how the new flat is.",
              "We took the late train and walked the rest of the way along the river.",
              "Is there any more of that lemon cake, or did somebody finish it?",
              "No, the other one, with the red door, next to the bicycle shop.")
# Seconds of reverberation, and the chatter's decibels against the music.
ROOMS = {"living room": (0.6, -12), "loud bar": (1.2, -3)}
WARM_UP_SECONDS = 5


def chatter(folder: Path, rng: Random) -> Array:
    """Six voices of eSpeak NG, which the network has not been trained on."""
    voices = []
    for voice in ("m1", "f2", "m3", "f4", "m5", "f1"):
        subprocess.run(["espeak-ng", "-v", f"en+{voice}", "-s", str(rng.integers(140, 200)), "-w", folder / "voice.wav",
                        " ".join(rng.choice(SMALL_TALK, 12))], check=True)
        voices.append(np.resize(sound_files.read(folder / "voice.wav"), 60 * RATE))
    return np.asarray(np.sum(voices, axis=0))


def through_a_microphone(music: Array, voices: Array, room: tuple[float, float], rng: Random) -> Array:
    """The reverberation has as much energy as the direct sound, and the microphone has no deep bass."""
    seconds, chatter_db = room
    time = np.arange(2 * RATE) / RATE
    response = filtered(rng.normal(size=time.size), "lowpass", 5000) * 10 ** (-3 * time / seconds) * (time > 0.01)
    response /= np.linalg.norm(response)
    response[0] = 1
    voices = np.resize(np.roll(voices, rng.integers(voices.size)), music.size)
    sound = music / music.std() + 10 ** (chatter_db / 20) * voices / voices.std()
    return filtered(convolved(sound, response), "highpass", 120)


def scores(binary: str, audio: Path, labels: Array, *flags: str) -> tuple[float, float]:
    heard = np.array(output_of(binary, "beats", "--bars", *flags, audio).split(), float).reshape(-1, 2)
    heard, labels = heard[heard[:, 0] >= WARM_UP_SECONDS], labels[labels[:, 0] >= WARM_UP_SECONDS]
    bars = f_measure(labels[labels[:, 1] == 1, 0], heard[heard[:, 1] == 1, 0], 0.07, 0.07) if labels.shape[1] > 1 else np.nan
    return f_measure(labels[:, 0], heard[:, 0], 0.07, 0.07), bars


def main(binary: str, clips: list[Path], folder: Path) -> None:
    rng = np.random.default_rng(1)
    voices = chatter(folder, rng)
    results: dict[str, list[tuple[float, float]]] = {name: [] for name in ("live", "ahead", *ROOMS)}
    for clip in clips:
        labels = np.loadtxt(clip.with_suffix(".beats"), ndmin=2)
        results["live"].append(scores(binary, clip, labels))
        results["ahead"].append(scores(binary, clip, labels, "--ahead"))
        for name, room in ROOMS.items():
            sound_files.write(folder / "room.wav", through_a_microphone(sound_files.read(clip), voices, room, rng))
            results[name].append(scores(binary, folder / "room.wav", labels))
    for name, own in results.items():
        print("{:12} beat F {:.3f}, downbeat F {:.3f}".format(name, *np.mean(own, axis=0)))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], [Path(name).resolve() for name in sys.argv[2:] if Path(name).with_suffix(".beats").exists()], Path(scratch))
