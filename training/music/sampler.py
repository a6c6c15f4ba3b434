"""Plays notes from sound fonts."""

import ctypes
from dataclasses import dataclass
from functools import cache

import numpy as np

from .song import Note
from .sound import RATE, Array, Random


@dataclass(frozen=True)
class Fonts:
    instruments: tuple[str, ...]
    kits: tuple[str, ...]


# Weights are trained on fonts under the MIT licence alone.
MIT_FONTS = ("FluidR3_GM", "MuseScore_General_Full")
TRAINING_FONTS = Fonts(MIT_FONTS, MIT_FONTS)
HELD_OUT_FONTS = Fonts(("TimGM6mb",), ("TimGM6mb", "Black_Pearl_4_LV2", "Red_Zeppelin_4_LV2"))


class Sampler:
    """FluidSynth, playing one part at a time."""

    def __init__(self, fonts: Fonts) -> None:
        self.fonts = fonts
        self.library = fluid = ctypes.CDLL("libfluidsynth.so.3")
        fluid.new_fluid_settings.restype = fluid.new_fluid_synth.restype = ctypes.c_void_p
        for level in range(5):
            fluid.fluid_set_log_function(level, None, None)
        settings = ctypes.c_void_p(fluid.new_fluid_settings())
        fluid.fluid_settings_setnum(settings, b"synth.sample-rate", ctypes.c_double(RATE))
        for name, value in (("reverb.active", 0), ("chorus.active", 0), ("polyphony", 24), ("threadsafe-api", 0)):
            fluid.fluid_settings_setint(settings, f"synth.{name}".encode(), value)
        self.synth = ctypes.c_void_p(fluid.new_fluid_synth(settings))
        self.loaded = {name: fluid.fluid_synth_sfload(self.synth, f"/usr/share/sounds/sf2/{name}.sf2".encode(), 0)
                       for name in sorted({*fonts.instruments, *fonts.kits})}
        if min(self.loaded.values()) < 0:
            raise FileNotFoundError(fonts)

    def select(self, font: str, *presets: tuple[int, int]) -> None:
        """The first bank and program that the font has."""
        fluid = self.library
        fluid.fluid_synth_system_reset(self.synth)
        fluid.fluid_synth_set_interp_method(self.synth, -1, 1)
        if all(fluid.fluid_synth_program_select(self.synth, 0, self.loaded[font], *preset) for preset in presets):
            raise KeyError(font, presets)

    def render(self, events: list[tuple[float, int, int]], size: int) -> Array:
        """Each event is seconds, a velocity and a pitch."""
        sides, done = np.zeros((2, size), "f4"), 0
        left, right = (ctypes.c_void_p(side.ctypes.data) for side in sides)
        for time, velocity, pitch in sorted(events) + [(size, 0, 0)]:
            until = min(int(time * RATE), size)
            if until > done:
                self.library.fluid_synth_write_float(self.synth, until - done, left, done, 1, right, done, 1)
                done = until
            if done == size:
                break
            self.library.fluid_synth_noteon(self.synth, 0, pitch, velocity)
        return np.asarray(sides.sum(axis=0))

    def play(self, program: int, notes: list[Note], size: int, rng: Random) -> Array:
        self.select(rng.choice(self.fonts.instruments), (0, int(program)))
        self.library.fluid_synth_pitch_wheel_sens(self.synth, 0, 4)
        self.library.fluid_synth_pitch_bend(self.synth, 0, int(rng.normal(8192, 250)))
        starts = [(note.start, 1 + int(126 * note.force), int(note.pitch)) for note in notes]
        return self.render(starts + [(note.start + 0.97 * note.length, 0, int(note.pitch)) for note in notes], size)

    @cache
    def drum(self, font: str, kit: int, pitch: int, velocity: int) -> Array:
        """One stroke, from its first sound on."""
        self.select(font, (128, kit), (128, 0), (0, 0))
        self.render([], 256)  # The last stroke dies away.
        sound = self.render([(0, velocity, pitch)], 2 * RATE)
        return sound[int(np.argmax(np.abs(sound) > 0.02 * np.abs(sound).max())):]
