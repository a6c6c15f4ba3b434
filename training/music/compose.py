"""Writes a short random song in a style: its notes, and when its beats fall."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

import numpy as np

from .song import CLAP, CRASH, DRUM_ROLES, HAT, KICK, OPEN_HAT, RIDE, RIM, SNARE, Note, Part, Role, Song, Sound, role_of_drum
from .sound import Array, Random
from .styles import PADS, Style

Choice = TypeVar("Choice")

SCALES = ((0, 2, 4, 5, 7, 9, 11), (0, 2, 3, 5, 7, 8, 10), (0, 2, 4, 5, 7, 9, 10), (0, 2, 3, 5, 7, 9, 10))
TOMS = (38, 38, 38, 50, 48, 45, 43, 41)
HAND_DRUMS = (39, 44, 54, 54, 56, 60, 62, 63, 64, 69, 70, 75)


class Composer:
    def __init__(self, style: Style, seconds: float, rng: Random):
        self.style, self.rng, self.meter, self.seconds = style, rng, style.meter, seconds
        low, high = np.log(style.bpm)
        self.bpm = np.exp(low + (high - low) * rng.beta(1.6, 1.6))
        self.bars = int(seconds * self.bpm / 60 / self.meter * 1.25) + 2
        # A few bare sounds in a strict pattern, as from a home keyboard.
        self.plain = self.chance(style.plain)
        self.machine = self.plain or self.chance(style.machine)
        self.key, self.scale = rng.integers(12), self.pick(SCALES)
        self.swing = rng.uniform(0.56, 0.72) if self.chance(style.swing[1]) and not self.plain else 0.5
        self.section_bars = self.pick((4, 8, 8, 16))
        self.chords = self.progression()
        self.beat_times = self.timeline()
        # The band stops for the last beats of these bars, and the lead goes on.
        self.stops = {bar: self.pick((1, 2, self.meter - 1)) for bar in range(3, self.bars, 4) if self.chance(0.06)}

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def pick(self, choices: Sequence[Choice]) -> Choice:
        return choices[self.rng.integers(len(choices))]

    def timeline(self) -> Array:
        beats = np.arange(self.bars * self.meter + 8)
        stretch = np.zeros(beats.size)
        if not self.machine:
            stretch += np.cumsum(self.rng.normal(0, self.rng.uniform(0, 0.004), beats.size))
            stretch += np.diff(self.rng.normal(0, self.rng.uniform(0, 0.015), beats.size + 1))
        if self.chance(self.style.rubato) and not self.plain:
            phrase = beats / (self.meter * self.pick((2, 4))) % 1
            stretch += self.rng.uniform(0, 0.1) * (phrase**4 - 0.2)
            stretch += np.convolve(self.rng.normal(0, 0.02, beats.size), np.hanning(7) / 2, "same")
        return np.concatenate([[0], np.cumsum(60 / self.bpm * np.exp(stretch))])

    def progression(self) -> Array:
        """The scale degree of the chord in each half bar."""
        halves: list[int] = []
        while len(halves) < 2 * self.bars + 4:
            usual = self.pick((1, 2, 2, 2, 4) if self.bpm < 105 else (1, 2, 2, 2, 2, 4, 4, 8))
            if self.meter != 4:
                usual = self.pick((2, 2, 2, 4))
            loop: list[int] = []
            degree = self.pick((0, 0, 0, 3, 5))
            vamp = self.chance(0.12)
            while len(loop) < max(8, 2 * usual):
                loop += [degree] * (usual if len(loop) % 2 == 0 and self.chance(0.85) else 1 + (self.meter != 4))
                if not vamp:
                    degree = self.pick([d for d in (0, 0, 1, 2, 3, 3, 4, 4, 5, 5, 6) if d != degree])
            halves += np.resize(loop[: max(8, 2 * usual)], 2 * self.section_bars).tolist()
        return np.array(halves)

    def chord_at(self, beat: float) -> int:
        bar, within = divmod(beat, self.meter)
        return self.chords[2 * int(bar) + (self.meter == 4 and within >= 2)]

    def pitch(self, degree: int, lowest: int) -> int:
        """A degree of the scale, in the octave from `lowest` up."""
        return lowest + (self.key + self.scale[degree % 7] - lowest) % 12

    def steps(self, pattern: str) -> Array:
        """The beats in one bar on which a pattern is struck."""
        marks = pattern.replace(" ", "")
        odds = np.array([{"x": 1.0, ".": 0.0}.get(mark) if mark in "x." else int(mark) / 10 for mark in marks])
        return np.flatnonzero(self.rng.random(odds.size) < odds) * self.meter / odds.size

    def rhythm(self, patterns: tuple[str, ...], rests: float = 0.1, stops: bool = True) -> Iterator[tuple[float, float, float]]:
        """Yields each stroke's beat, the room that it has, and a number that returns when it does."""
        looseness = 0 if self.machine else self.rng.uniform(0, 0.6)
        pattern = self.pick(patterns)
        for first in range(0, self.bars, self.section_bars):
            if self.chance(0.4):
                pattern = self.pick(patterns)
            if self.chance(rests):
                continue
            loop = [self.steps(pattern) for _ in range(self.pick((1, 1, 2, 2, 4)))]
            dice = self.rng.random((len(loop), 16))
            for bar in range(first, min(first + self.section_bars, self.bars)):
                fresh = self.chance(looseness)
                steps = self.steps(pattern) if fresh else loop[bar % len(loop)]
                rolls = self.rng.random(16) if fresh else dice[bar % len(loop)]
                for step, room, roll in zip(steps, np.diff(steps, append=self.meter), rolls):
                    if not stops or step < self.meter - self.stops.get(bar, 0):
                        yield bar * self.meter + step, room, roll

    def is_strong(self, beat: float) -> bool:
        """Whether it starts a bar, or the second half of one."""
        return beat % (self.meter if self.meter < 4 else self.meter // 2) == 0

    def accent(self, beat: float, depth: float) -> float:
        """How hard a stroke is played, which is harder on the stronger places of the bar."""
        weakness = sum(abs(beat / unit - round(beat / unit)) > 0.01 for unit in (self.meter, 3 if self.meter == 6 else 1, 0.5))
        return 0.85 - depth * weakness

    def drums(self) -> list[Note]:
        style, rng = self.style, self.rng
        snare = self.pick((SNARE, SNARE, SNARE, SNARE, SNARE, SNARE, RIM, CLAP if self.machine else SNARE, CLAP if self.machine else SNARE))
        hat = self.pick((RIDE, RIDE, 59, OPEN_HAT, OPEN_HAT)) if self.chance(style.ride) else HAT
        opens, depth = self.chance(0.2), rng.uniform(-0.03, 0.14)
        kick_force, snare_force, hat_force = rng.uniform((0.55, 0.55, 0.45), 1)
        notes = [Note(beat, 0.2, KICK, kick_force * self.accent(beat, 0.03))
                 for beat, _, _ in self.rhythm(style.kick, 0.05)]
        notes += [Note(beat, 0.2, snare, snare_force * (1 if beat % 1 == 0 or self.machine else 0.4 + roll / 2))
                  for beat, _, roll in self.rhythm(style.snare, 0.07)]
        notes += [Note(beat, 0.2, OPEN_HAT if opens and beat % 1 == 0.5 else hat, hat_force * self.accent(beat, depth))
                  for beat, _, _ in self.rhythm(style.hat, 0.07)]
        if self.chance(0.35) and not self.plain:
            kit = rng.choice(HAND_DRUMS, self.pick((1, 1, 2, 3)))
            notes += [Note(beat, 0.2, kit[int(roll * kit.size)], 0.75 * self.accent(beat, 0.06))
                      for beat, _, roll in self.rhythm(style.percussion)]
        busy = 0 if self.plain else rng.uniform(0, 0.9)
        rolls = (1 / 3, 1 / 6) if self.meter == 2 else (0.25, 0.25, 0.5)
        for end in range(4 * self.meter, self.bars * self.meter, 4 * self.meter):
            if self.chance(busy):
                start = end - self.pick((1, 1, 2, 2, self.meter))
                notes = [note for note in notes if not start <= note.start < end or note.pitch == KICK]
                notes += [Note(beat, 0.2, self.pick(TOMS), rng.uniform(0.55, 0.95))
                          for beat in np.arange(start, end, self.pick(rolls)) if self.chance(0.8)]
            if self.chance(busy):
                notes.append(Note(end - 0.5 * self.chance(0.1), 1, self.pick((CRASH, 57)), 0.8))
        return notes

    def bass(self) -> list[Note]:
        lowest, held, wander = self.rng.integers(28, 38), self.rng.uniform(0.45, 1), self.rng.random()
        notes = []
        for beat, room, roll in self.rhythm(self.style.bass):
            chord = self.chord_at(beat + 0.5 * (room > 0.9 and beat % 1 > 0))
            settled = beat % self.meter == 0 and self.chance(0.9)
            step = 0 if settled or roll > wander else (4, 4, 2, 7, 1, 5, 6)[int(roll * 997) % 7]
            notes.append(Note(beat, room * held, self.pitch(chord + step, lowest) + 12 * (step == 7), self.accent(beat, 0.03)))
        return notes

    def accompaniment(self, patterns: tuple[str, ...], sustained: bool) -> list[Note]:
        rng = self.rng
        lowest, depth = rng.integers(46, 64), rng.uniform(-0.02, 0.1)
        power = not sustained and self.chance(self.style.power_chords)
        broken = not sustained and not power and self.chance(0.35)
        held = 1 if sustained else self.pick((0.3, 0.6, 0.9, 1, 1))
        longest = 4 if sustained or self.chance(0.7) else 0.3
        strum, riff = rng.uniform(0, 0.02) * self.chance(0.5), rng.uniform(0, 0.6)
        tones = (0, 2, 4, 6)[: self.pick((3, 3, 4))]
        notes = []
        for beat, room, roll in self.rhythm(patterns, 0.15):
            chord = self.chord_at(beat + 0.5 * (room > 0.9 and beat % 1 > 0))
            length, force = min(room * held, longest), self.accent(beat, depth)
            if power:
                root = self.pitch(chord + (int(roll * 997) % 7 if roll < riff and beat % self.meter else 0), 38)
                pitches = [root, root + 7, root + 12]
            else:
                pitches = [self.pitch(chord, lowest - 10)] + sorted(self.pitch(chord + tone, lowest) for tone in tones)
            if broken:
                pitches = [pitches[0 if self.is_strong(beat) and roll < 0.8 else int(roll * len(pitches))]]
                length = min(3 * length, self.meter - beat % self.meter)
            notes += [Note(beat + strum * i, length, pitch, force) for i, pitch in enumerate(pitches)]
        return notes

    def melody(self, patterns: tuple[str, ...], lowest: int) -> list[Note]:
        rng = self.rng
        phrase = self.meter * self.pick((2, 2, 4)) * (2 if self.meter == 2 else 1)
        pickup, filled, held = self.pick((0, 0, 0, 0.5, 1, -0.5, -1)), rng.uniform(0.5, 1.1), rng.uniform(0.75, 1.05)
        degree, notes = 4, []
        for beat, room, roll in self.rhythm(patterns, 0.27, stops=False):
            if (beat + pickup) % phrase > filled * phrase:
                continue
            degree = int(np.clip(degree + (-2, -1, -1, 0, 0, 1, 1, 2, 3, -3)[int(roll * 10)], 0, 11))
            if self.is_strong(beat) or room >= 1:
                degree += (degree - self.chord_at(beat)) % 7 in (1, 3, 6)
            pitch = lowest + (self.key - lowest) % 12 + self.scale[degree % 7] + 12 * (degree // 7)
            notes.append(Note(beat, room * held, pitch, self.accent(beat, 0.02)))
        return notes

    def performed(self, notes: list[Note], slop: float, by_hand: bool = False) -> list[Note]:
        """Puts notes into seconds, with swing and a player's unevenness."""
        if not notes:
            return []
        start, length, pitch, force = np.array(notes).T
        pairs = self.style.swing[0] / 2

        def seconds(beats: Array) -> Array:
            whole, part = np.divmod(beats * pairs, 1)
            triplet = np.abs(beats * 12 % 3 - 1.5) < 0.6
            swung = (whole + np.interp(part, (0, 0.5, 1), (0, self.swing, 1))) / pairs
            return np.interp(np.where(triplet, beats, swung), np.arange(self.beat_times.size), self.beat_times)

        slop *= self.rng.uniform(0.3, 1.3) * (by_hand or not self.machine)
        strokes, stroke = np.unique(np.round(start * 12), return_inverse=True)
        late = self.rng.normal(self.rng.normal(0, slop / 2), slop, strokes.size)[stroke]
        force = np.clip(force + self.rng.normal(0, 0.02 if self.machine else 0.07, force.size), 0.1, 1)
        begin = seconds(start)
        return [Note(max(b + off, 0), max(e - b, 0.03), int(p), f)
                for b, off, e, p, f in zip(begin, late, seconds(start + length), pitch, force)]

    def kit(self) -> list[Part]:
        sound = Sound.DRUM_MACHINE if self.machine and self.chance(0.7) else Sound.DRUMS
        notes, level_db = self.performed(self.drums(), 0.007), 0 if self.machine else -4
        return [Part(role, sound, 0, level_db + below, [note for note in notes if role_of_drum(note.pitch) is role])
                for role, below in zip(DRUM_ROLES, (-1, -4, -13, -9))]

    def instrument(self, role: Role, programs: tuple[int, ...], level_db: float, notes: list[Note]) -> Part:
        sound = Sound.SYNTHESIZED if self.plain or (self.machine and self.chance(0.25)) else Sound.SAMPLED
        return Part(role, sound, self.pick(programs), level_db, self.performed(notes, 0.02 if role is Role.LEAD else 0.011))

    def chords_part(self) -> Part:
        return self.instrument(Role.CHORDS, self.style.players, -3, self.accompaniment(self.style.chords, False))

    def pad(self) -> Part:
        return self.instrument(Role.CHORDS, PADS, -7, self.accompaniment(("x 5" if self.meter == 4 else "x .",), True))

    def singer(self) -> Part:
        notes = self.melody(self.style.melody, self.pick((41, 45, 48, 53, 55)))
        return Part(Role.LEAD, Sound.SUNG, 0, 1, self.performed(notes, 0.035, by_hand=True))

    def rapper(self) -> Part:
        usual = self.rng.integers(45, 58)
        notes = self.melody(("7777 7777 7777 7766",) if self.meter == 4 else self.style.melody, 45)
        notes = [note._replace(pitch=round(self.rng.normal(usual, 1.5)), length=min(note.length, 0.4)) for note in notes]
        return Part(Role.LEAD, Sound.SPOKEN, 0, 0, self.performed(notes, 0.02, by_hand=True))

    def chord_names(self) -> list[tuple[float, int]]:
        """At each beat."""
        degrees = [self.chord_at(beat) for beat in range(self.bars * self.meter)]
        return [(time, 2 * self.pitch(degree, 0) + ((self.pitch(degree + 2, 0) - self.pitch(degree, 0)) % 12 == 3))
                for time, degree in zip(self.beat_times, degrees)]

    def song(self) -> Song:
        style = self.style
        parts = self.kit() if self.plain or self.chance(style.drums) else []
        if self.chance(0.5 if self.plain else 0.95 if parts else 0.6):
            parts.append(self.instrument(Role.BASS, style.basses, -2, self.bass()))
        parts += [self.chords_part() for _ in range(self.pick((0, 1, 1) if self.plain else (1, 1, 2, 2, 3)))]
        if self.chance(0.35):
            parts.append(self.pad())
        sung = not self.plain and self.chance(style.sung)
        if not self.plain and self.chance(style.spoken):
            parts.append(self.rapper())
        elif sung:
            parts.append(self.singer())
        if self.chance(0.25 if sung or self.plain else 0.8):
            notes = self.melody(style.melody, self.pick((50, 55, 60)))
            parts.append(self.instrument(Role.LEAD, style.soloists, -5 if sung else 0, notes))
        heard = [part for part in parts if part.notes and min(part.notes).start < self.seconds]
        return Song(heard, self.beat_times, self.meter, self.machine, self.chord_names()) if heard else self.song()
