"""Makes whole songs whose sections are known, and evenings of them."""

from dataclasses import dataclass, replace
from enum import IntEnum

import numpy as np

from .compose import Composer
from .effects import at_unit_level, compressed, in_a_room
from .mixing import recorded
from .sampler import HELD_OUT_FONTS, Sampler
from .song import SNARE, Note, Part, Role, Song, Sound
from .sound import RATE, Array, Random, add_at, filtered, gain
from .styles import STYLES, Style


class Band(IntEnum):
    """How much of the band plays."""

    QUIET, VERSE, CHORUS = range(3)


# Intro, verse, pre-chorus, chorus, middle, break (Q), build-up (U) and outro. Each letter is one piece of music.
BANDS = {"I": Band.QUIET, "V": Band.VERSE, "P": Band.VERSE, "C": Band.CHORUS, "M": Band.VERSE,
         "Q": Band.QUIET, "U": Band.QUIET, "O": Band.QUIET}
FORMS = ("IVCVCQCO", "IVPCVPCMC", "VCVCMQCO", "IVCVCMC", "IVPCVPCQCO")
MACHINE_FORMS = ("IVUCQUCO", "IVCQUCVO", "VUCVQUC")
BARS_A_PIECE = 16


@dataclass
class Section:
    letter: str
    bar_times: Array  # With the end of the last bar.

    @property
    def band(self) -> Band:
        return BANDS[self.letter]


class Arranger(Composer):
    """Composes a piece for each letter, one after another, and performs them in the order of a form."""

    def __init__(self, style: Style, rng: Random):
        super().__init__(replace(style, plain=0), 650, rng)
        self.section_bars = BARS_A_PIECE
        self.chords = self.progression()
        self.form = self.pick(MACHINE_FORMS if self.machine and self.chance(0.7) else FORMS)
        lengths = {letter: self.pick((8, 8, 8, 12, 16) if self.bpm > 105 and letter in "VCM" else (4, 8, 8)) for letter in BANDS}
        self.lines = np.cumsum([0] + [lengths[letter] + (letter == "V" and self.chance(0.15)) * self.pick((1, 2)) for letter in self.form])

    def performed(self, notes: list[Note], slop: float, by_hand: bool = False) -> list[Note]:
        placed = []
        for letter, first, end in zip(self.form, self.lines * self.meter, self.lines[1:] * self.meter):
            piece = list(BANDS).index(letter) * BARS_A_PIECE * self.meter
            placed += [note._replace(start=note.start - piece + first) for note in notes if 0 <= note.start - piece < end - first]
        return super().performed(placed, slop, by_hand)

    def sections(self) -> list[Section]:
        bar_times = self.beat_times[:: self.meter]
        return [Section(letter, bar_times[first:end + 1]) for letter, first, end in zip(self.form, self.lines, self.lines[1:])]

    def parts(self) -> list[tuple[Part, Band]]:
        """Each with the least band that it plays in."""
        style = self.style
        solo = self.instrument(Role.LEAD, style.soloists, -3, self.melody(style.melody, 60))
        return [(self.pad(), Band.QUIET), (self.chords_part(), Band.QUIET),
                *((part, Band.VERSE) for part in self.kit()),
                (self.instrument(Role.BASS, style.basses, -3, self.bass()), Band.VERSE),
                (self.singer(), self.pick((Band.QUIET, Band.VERSE))),
                *((part, Band.CHORUS) for part in self.kit()[2:]), (self.chords_part(), Band.CHORUS), (solo, Band.CHORUS)]


def build_up(section: Section, sound: Array, song: Song, sampler: Sampler, rng: Random) -> None:
    """Adds a swelling hiss and a roll on the snare."""
    start, end = section.bar_times[[0, -1]]
    swell = np.linspace(0.05, 1, int((end - start) * RATE), dtype="f4") ** 2
    add_at(sound, start, rng.uniform(0.1, 0.5) * swell * filtered(rng.normal(size=swell.size), "highpass", 2000))
    times = np.linspace(start, end, 8 * (section.bar_times.size - 1), endpoint=False)
    strokes = [Note(time, 0.1, SNARE, 0.3 + 0.7 * (time - start) / (end - start)) for time in times]
    roll = Part(Role.SNARE, Sound.DRUM_MACHINE, 0, -10, strokes)
    sound += recorded(roll, song, sound.size, sampler, rng).sound


def whole_song(sampler: Sampler, rng: Random) -> tuple[Array, list[Section]]:
    """In a style that has drums, and compressed until it is loud throughout."""
    styles = [style for style in STYLES.values() if style.drums >= 0.85]
    arranger = Arranger(styles[rng.integers(len(styles))], rng)
    sections, song = arranger.sections(), Song([], arranger.beat_times, arranger.meter, arranger.machine)
    sound = np.zeros((int(sections[-1].bar_times[-1]) + 2) * RATE, "f4")
    for part, least in arranger.parts():
        spans = [section.bar_times[[0, -1]] - 0.04 for section in sections if section.band >= least]
        if notes := [note for note in part.notes if any(start <= note.start < end for start, end in spans)]:
            sound += recorded(replace(part, notes=notes), song, sound.size, sampler, rng).sound
    for section in sections:
        if section.letter == "U":
            build_up(section, sound, song, sampler, rng)
    return compressed(at_unit_level(in_a_room(sound, rng, wettest_db=0)), rng), sections


def evening(songs: int, seed: int) -> tuple[Array, list[Section]]:
    """Songs at levels some decibels apart, with two seconds between."""
    rng, sampler = np.random.default_rng(seed), Sampler(HELD_OUT_FONTS)
    sounds, sections, start = [], [], 0.0
    for _ in range(songs):
        sound, own = whole_song(sampler, rng)
        sounds += [at_unit_level(sound) * gain(rng.normal(0, 2)), np.zeros(2 * RATE, "f4")]
        sections += [replace(section, bar_times=section.bar_times + start) for section in own]
        start += sound.size / RATE + 2
    return np.concatenate(sounds), sections
