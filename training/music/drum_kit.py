"""Builds a new kit for each song, since the sound fonts have few drums, and plays it."""

import numpy as np

from .effects import equalized
from .sampler import Sampler
from .song import CLAP, CRASH, HAT, KICK, OPEN_HAT, RIM, SNARE, Note, Role, role_of_drum
from .sound import RATE, Array, Random, add_at, filtered, gain, log_uniform

ACOUSTIC_KITS = (0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 32, 33, 34, 35, 36, 40)
MACHINE_KITS = (0, 16, 24, 24, 25, 25)
TIME = np.arange(RATE, dtype="f4") / RATE


def decay(slowest: float, quickest: float, rng: Random) -> Array:
    return np.exp(-log_uniform(slowest, quickest, rng) * TIME) * (1 - TIME)


def noise(low: float, high: float, rng: Random) -> Array:
    """Between two frequencies, at unit level."""
    sound = filtered(rng.standard_normal(RATE, "f4"), "bandpass", np.array([low, high]), int(rng.choice((1, 2))))
    return np.asarray(sound / sound.std())


def skin(hertz: float, ringing: Array, bend: float, overtones: float, rng: Random) -> Array:
    """A head whose pitch falls by `bend` turns as it settles, with the modes of a membrane."""
    turns = hertz * TIME + bend * (1 - np.exp(-rng.uniform(25, 90) * TIME))
    modes = (rng.random() * np.sin(2 * np.pi * ratio * rng.normal(1, 0.04) * turns) * decay(20, 90, rng)
             for ratio in (1.59, 2.14, 2.65, 3.5))
    return np.asarray(np.sin(2 * np.pi * turns) * ringing + overtones * sum(modes))


def cymbal(lowest: float, ringing: Array, rng: Random) -> Array:
    """Noise, or as many partials as make a ping."""
    wash = noise(lowest, 11800, rng)
    partials = np.fft.irfft(np.fft.rfft(wash) * (rng.random(RATE // 2 + 1) < log_uniform(0.003, 0.1, rng)))
    share = rng.random() * (rng.random() < 0.7)
    stick = rng.uniform(0, 2) * noise(800, 11000, rng) * decay(100, 500, rng) * (rng.random() < 0.6)
    return np.asarray((share * partials / partials.std() + (1 - share) * wash) * ringing + stick)


def synthesized_drum(pitch: int, machine: bool, rng: Random) -> Array:
    overtones = rng.uniform(0, 0.8) * (rng.random() > 0.7 * machine)
    if pitch == KICK:
        beater = log_uniform(0.01, 0.5, rng) * noise(200, log_uniform(1000, 9000, rng), rng) * decay(60, 500, rng)
        thud = rng.uniform(0, 0.5) * noise(40, rng.uniform(120, 400), rng) * decay(20, 80, rng) * (not machine)
        ringing = decay(4, 28, rng) if machine else decay(10, 45, rng)
        head = skin(rng.uniform(40, 68 if machine else 88), ringing, rng.uniform(0.2, 7 if machine else 2), overtones, rng)
        return head + thud + beater * (rng.random() < 0.8)
    if pitch == SNARE:
        wires = noise(log_uniform(60, 2000, rng), rng.uniform(4000, 11900), rng) * decay(11, 45, rng)
        head = skin(rng.uniform(150, 290), decay(15, 60, rng), rng.uniform(0, 2), overtones, rng)
        return log_uniform(0.12, 0.6, rng) * wires + head * rng.uniform(0, 1) * (rng.random() > 0.3 * machine)
    if pitch == CLAP:
        hands = np.where(TIME < 0.02, np.exp(-250 * (TIME % rng.uniform(0.007, 0.011))), decay(15, 50, rng))
        return noise(rng.uniform(600, 1200), rng.uniform(2000, 7000), rng) * hands
    if pitch == RIM:
        return skin(rng.uniform(400, 900), decay(60, 150, rng), 0, 1.5, rng) + noise(900, 8000, rng) * decay(100, 300, rng)
    if pitch in (HAT, 44, 54, 69, 70):
        return cymbal(log_uniform(2500, 9000, rng), decay(25, 130, rng), rng)
    if role_of_drum(pitch) is Role.HAT:
        return cymbal(log_uniform(1200, 7000, rng), decay(2, 14, rng), rng)
    hertz = 80 * 2 ** ((pitch - 41) / 9) if pitch <= 50 else rng.uniform(170, 800)
    return skin(hertz * rng.uniform(0.9, 1.25), decay(6, 35, rng), rng.uniform(0, 3), overtones, rng)


def sampled_drum(pitch: int, machine: bool, sampler: Sampler, rng: Random) -> Array:
    """Retuned, and at times damped."""
    kit = int(rng.choice(MACHINE_KITS if machine else ACOUSTIC_KITS))
    other = {KICK: 35, SNARE: 40}.get(pitch, pitch) if kit != 40 and rng.random() < 0.4 else pitch
    font, velocity = rng.choice(sampler.fonts.kits), int(rng.choice((60, 90, 120)))
    sound = max((sampler.drum(font, kit, key, velocity) for key in (other, pitch)), key=lambda own: own.std() > 1e-5)
    places = np.arange(0, sound.size - 1, 2 ** rng.normal(0, 0.16))
    damping = rng.uniform(0, 20) * (rng.random() < 0.35)
    return np.interp(places, np.arange(sound.size), sound) * np.exp(-damping * places / RATE) * (1 - places / sound.size)


def at_unit_attack(sound: Array) -> Array:
    return np.asarray(sound / (sound[: RATE // 20].std() + 1e-5), "f4")


def new_drum(pitch: int, machine: bool, sampler: Sampler, rng: Random) -> Array:
    kind = rng.random() + 0.3 * machine
    if kind < 0.65:
        sound = at_unit_attack(sampled_drum(pitch, machine, sampler, rng))
        if kind > 0.5:  # Doubled, as producers do.
            add_at(sound, 0, gain(rng.normal(-2, 4)) * at_unit_attack(synthesized_drum(pitch, machine, rng)))
    else:
        sound = synthesized_drum(pitch, machine, rng)
    return at_unit_attack(equalized(sound, rng.uniform(0, 5), rng))


def play_drums(notes: list[Note], machine: bool, size: int, sampler: Sampler, rng: Random) -> Array:
    kit = {pitch: new_drum(pitch, machine, sampler, rng) * gain(rng.normal(4 * (pitch in (CRASH, 57)), 2))
           for pitch in sorted({note.pitch for note in notes})}
    # No two strokes of a hand sound alike.
    others = {pitch: sound if machine else equalized(np.roll(sound, 3), 4, rng) for pitch, sound in kit.items()}
    closings = np.array(sorted(note.start for note in notes if note.pitch in (HAT, OPEN_HAT)) + [1e4])
    track = np.zeros(size, "f4")
    for note in notes:
        sound = (kit if rng.random() < 0.5 else others)[note.pitch]
        if note.pitch == OPEN_HAT:
            sound = sound[: int((closings[np.searchsorted(closings, note.start, "right")] - note.start) * RATE)]
        add_at(track, note.start, np.float32(note.force**2) * sound)
    return track
