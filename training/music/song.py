"""A song as notes."""

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from .sound import Array

# General MIDI's numbers.
KICK, RIM, SNARE, CLAP, HAT, OPEN_HAT, CRASH, RIDE = 36, 37, 38, 39, 42, 46, 49, 51


class Sound(Enum):
    SAMPLED, SYNTHESIZED, DRUMS, DRUM_MACHINE, SUNG, SPOKEN = range(6)


class Role(Enum):
    KICK, SNARE, HAT, PERCUSSION, BASS, CHORDS, LEAD = range(7)


DRUM_ROLES = (Role.KICK, Role.SNARE, Role.HAT, Role.PERCUSSION)


def role_of_drum(pitch: int) -> Role:
    """Tambourines and shakers do a cymbal's work."""
    if pitch == KICK:
        return Role.KICK
    if pitch in (RIM, SNARE, CLAP):
        return Role.SNARE
    return Role.HAT if pitch in (HAT, 44, OPEN_HAT, CRASH, RIDE, 53, 54, 57, 59, 69, 70) else Role.PERCUSSION


class Note(NamedTuple):
    start: float  # In beats while composing, in seconds in a Song.
    length: float
    pitch: int
    force: float  # 0 to 1.


@dataclass
class Part:
    role: Role
    sound: Sound
    program: int
    level_db: float
    notes: list[Note]


@dataclass
class Song:
    parts: list[Part]
    beat_times: Array  # The first is a downbeat.
    meter: int
    machine: bool
    chords: list[tuple[float, int]] = field(default_factory=list)  # Seconds, and twice the root, with 1 more for minor.
