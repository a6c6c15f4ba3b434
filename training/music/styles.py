"""How each kind of music places its notes in a bar.

A pattern is one bar in equal steps. `x` is always struck and `.` never. A digit is the chance, in
tenths, that a given song strikes that step. Spaces only set the beats apart. Where a part has
several patterns, each section of a song picks one.
"""

from dataclasses import dataclass, field

# General MIDI programs, from 0.
PIANOS = (0, 0, 1, 2, 3, 4, 5)
ORGANS = (16, 17, 18, 21)
ACOUSTIC_GUITARS = (24, 25, 25, 105)
CLEAN_GUITARS = (26, 27, 28, 7)
LOUD_GUITARS = (29, 30, 30, 27)
ELECTRIC_BASSES = (33, 33, 34, 35, 36, 37)
UPRIGHT_BASSES = (32, 32, 43, 58)
SYNTH_BASSES = (38, 39, 80, 81, 87)
STRINGS = (40, 41, 42, 45, 48, 48, 49, 50)
HORNS = (56, 57, 59, 61, 64, 65, 66, 67)
WINDS = (60, 68, 70, 71, 73, 22)
SYNTHS = (62, 80, 81, 84, 87, 90, 11, 12)
PADS = (48, 49, 50, 52, 53, 88, 89, 90, 91, 95, 18)
ANY = tuple(range(112))

QUARTERS = "x x x x"
EIGHTHS = "xx xx xx xx"
SIXTEENTHS = "x9x9 x9x9 x9x9 x9x9"
TRIPLETS = "x9x x9x x9x x9x"
OFF_BEATS = ".x .x .x .x"
BACKBEAT = ". x . x"
ONE_AND_THREE = "x . x ."
WHOLE = "x... .... 3... ...."
PUSHED = "x... ..7. 1... 2.3."
TRESILLO = "x..x ..x. 7..6 2.6."
STRUM = "x.2. x.7. 3.8. x.6."
FUNKY = "7234 5243 4353 5343"
GHOSTED_BACKBEAT = ".... x..2 .2.. x.12"
ROCK_KICK = "x.21 1.32 8.5. 1.21"
BROKEN_KICK = "x.23 ..33 337. .121"


@dataclass(frozen=True)
class Style:
    bpm: tuple[float, float]
    kick: tuple[str, ...]
    snare: tuple[str, ...]
    hat: tuple[str, ...]
    bass: tuple[str, ...]
    chords: tuple[str, ...]
    basses: tuple[int, ...]
    players: tuple[int, ...]
    melody: tuple[str, ...] = ("65 55 65 54", "4252 4252 4252 4242", "81 41 61 42", "36 46 46 36")
    soloists: tuple[int, ...] = ANY
    share: float = 1  # Of the training songs, against the other styles.
    meter: int = 4  # 6/8 is 2 where it is quick and 6 where it is slow, as a conductor beats it.
    swing: tuple[int, float] = (4, 0.1)  # The steps a beat that swing, and the chance that they do.
    drums: float = 0.95  # This and the rest are chances.
    machine: float = 0.15  # Of exact timing and synthesized drums.
    plain: float = 0.04
    sung: float = 0.7
    spoken: float = 0.03
    rubato: float = 0
    power_chords: float = 0
    ride: float = 0.2
    percussion: tuple[str, ...] = field(default=(BACKBEAT, SIXTEENTHS, EIGHTHS, QUARTERS, FUNKY))


STYLES = {
    "rock": Style(
        (92, 182), (ROCK_KICK, ROCK_KICK, QUARTERS), (BACKBEAT, BACKBEAT, GHOSTED_BACKBEAT),
        (EIGHTHS, EIGHTHS, QUARTERS), (EIGHTHS, ROCK_KICK, PUSHED, "x4 67 76 76"),
        (EIGHTHS, STRUM, PUSHED, WHOLE, TRESILLO), ELECTRIC_BASSES,
        LOUD_GUITARS + CLEAN_GUITARS + ACOUSTIC_GUITARS + PIANOS[:3] + ORGANS[:2],
        soloists=LOUD_GUITARS + HORNS[4:], share=2.2, power_chords=0.4, machine=0.05),
    "ballad": Style(
        (56, 96), (ROCK_KICK, BROKEN_KICK, "x... ..7. x... ..22"), (BACKBEAT, GHOSTED_BACKBEAT),
        (EIGHTHS, EIGHTHS, SIXTEENTHS), (WHOLE, "x... ..7. x... 1.4.", ROCK_KICK),
        (QUARTERS, EIGHTHS, SIXTEENTHS, WHOLE, "x.63 x.75 6575 x.75"), ELECTRIC_BASSES,
        PIANOS + ACOUSTIC_GUITARS + CLEAN_GUITARS, melody=("4353 4353 4342 3232", "65 55 65 54"),
        share=1.6, drums=0.75, sung=0.85, rubato=0.1),
    "metal": Style(
        (80, 200), (ROCK_KICK, SIXTEENTHS, EIGHTHS, "x.xx x.xx x.xx x.xx", BROKEN_KICK),
        (BACKBEAT, BACKBEAT, BACKBEAT, BACKBEAT, QUARTERS), (QUARTERS, QUARTERS, EIGHTHS),
        (EIGHTHS, "x585 8585 8585 8585", TRESILLO),
        (EIGHTHS, "x585 8585 8585 8585", TRESILLO, PUSHED, FUNKY), ELECTRIC_BASSES, (29, 30, 30),
        soloists=(29, 30), share=1.3, power_chords=1, ride=0.5, machine=0.05, spoken=0.25),
    "country": Style(
        (100, 205), (ONE_AND_THREE,), (BACKBEAT, BACKBEAT, "55 x5 55 x5"), (QUARTERS, EIGHTHS),
        (ONE_AND_THREE, "x 1 x 3"), (BACKBEAT, "5. x5 5. x5", STRUM, EIGHTHS),
        UPRIGHT_BASSES + ELECTRIC_BASSES[:2], ACOUSTIC_GUITARS + CLEAN_GUITARS + PIANOS[:2],
        soloists=(110, 22, 27, 25, 105), swing=(2, 0.45), drums=0.7, machine=0),
    "two-beat": Style(
        (80, 130), (QUARTERS,), (OFF_BEATS, "33x3 33x3 33x3 33x3"), (EIGHTHS, OFF_BEATS),
        (QUARTERS,), (OFF_BEATS, "5.x5 5.x5 5.x5 5.x5", SIXTEENTHS), UPRIGHT_BASSES,
        ACOUSTIC_GUITARS + PIANOS[:4] + ORGANS[3:], share=0.5, drums=0.6, machine=0),
    "folk": Style(
        (68, 150), (QUARTERS, ONE_AND_THREE), (BACKBEAT,), (EIGHTHS,), (WHOLE, ONE_AND_THREE),
        (STRUM, EIGHTHS, QUARTERS, "x. 87 87 86", TRESILLO), UPRIGHT_BASSES,
        ACOUSTIC_GUITARS + PIANOS[:3], share=1.2, swing=(2, 0.3), drums=0.15, machine=0, sung=0.85,
        rubato=0.25),
    "disco": Style(
        (102, 138), (QUARTERS,), (BACKBEAT,), (OFF_BEATS, SIXTEENTHS, EIGHTHS),
        (EIGHTHS, "x255 6255 7255 6255", FUNKY), (FUNKY, SIXTEENTHS, PUSHED, TRESILLO),
        ELECTRIC_BASSES + SYNTH_BASSES[:2], CLEAN_GUITARS + PIANOS + STRINGS[4:], machine=0.3),
    "dance": Style(
        (116, 180), (QUARTERS, "x... x... x... x.11"), (BACKBEAT, BACKBEAT, ".", GHOSTED_BACKBEAT),
        (OFF_BEATS, SIXTEENTHS), (OFF_BEATS, TRESILLO, ".999 .999 .999 .999", FUNKY, WHOLE),
        (TRESILLO, OFF_BEATS, SIXTEENTHS, FUNKY), SYNTH_BASSES, SYNTHS + PIANOS[:3],
        soloists=SYNTHS, share=1.3, machine=1, plain=0.2, sung=0.4, drums=0.9),
    "pulse": Style(
        (66, 125), (QUARTERS,), (".", ".", BACKBEAT), (EIGHTHS, EIGHTHS, OFF_BEATS, SIXTEENTHS), (WHOLE, QUARTERS, OFF_BEATS),
        (WHOLE, "x . . .", "x . . .", QUARTERS, TRESILLO), SYNTH_BASSES, SYNTHS + PIANOS[:3] + PADS, share=0.7,
        machine=1, plain=0.6, sung=0.4),
    "pop": Style(
        (84, 135), (ROCK_KICK, BROKEN_KICK, QUARTERS, TRESILLO), (BACKBEAT, GHOSTED_BACKBEAT),
        (EIGHTHS, SIXTEENTHS, "."), (PUSHED, TRESILLO, EIGHTHS, WHOLE, BROKEN_KICK),
        (TRESILLO, PUSHED, EIGHTHS, WHOLE, STRUM, QUARTERS), SYNTH_BASSES + ELECTRIC_BASSES,
        PIANOS + SYNTHS + ACOUSTIC_GUITARS, share=1.3, machine=0.7, sung=0.95, drums=0.85),
    "funk": Style(
        (84, 124), (BROKEN_KICK, ROCK_KICK), (GHOSTED_BACKBEAT, ".1.1 x.13 1312 7.32"),
        (EIGHTHS, SIXTEENTHS), ("x234 3243 4353 3343",), (FUNKY, SIXTEENTHS, BACKBEAT),
        ELECTRIC_BASSES, CLEAN_GUITARS + PIANOS[4:] + HORNS[3:4], soloists=HORNS, swing=(4, 0.35)),
    "hip-hop": Style(
        (70, 116), (BROKEN_KICK,), (BACKBEAT, BACKBEAT, GHOSTED_BACKBEAT),
        (EIGHTHS, EIGHTHS, SIXTEENTHS), (BROKEN_KICK, WHOLE), (WHOLE, PUSHED, FUNKY, EIGHTHS),
        SYNTH_BASSES + ELECTRIC_BASSES + UPRIGHT_BASSES[:1], ANY, share=1.4, swing=(4, 0.5),
        machine=0.8, sung=0.1, spoken=0.9, ride=0.05),
    "breaks": Style(
        (130, 180), ("x.2. ..1. ..91 ....",), (GHOSTED_BACKBEAT,), (EIGHTHS, SIXTEENTHS),
        (WHOLE, PUSHED, TRESILLO), (WHOLE, TRESILLO), SYNTH_BASSES, SYNTHS + PADS, share=0.4,
        machine=1, sung=0.3),
    "reggae": Style(
        (62, 100), (BACKBEAT, ROCK_KICK, EIGHTHS), (BACKBEAT, ".1.1 x..1 .11. x.11"),
        (SIXTEENTHS, EIGHTHS), ("8454 5342 6454 4331",),
        (OFF_BEATS, "..x6 ..x6 ..x6 ..x6", ".6x6 .6x6 .6x6 .6x6"), ELECTRIC_BASSES[:4],
        CLEAN_GUITARS[:3] + PIANOS[:3] + ORGANS[:3], soloists=HORNS, swing=(4, 0.55), ride=0.02),
    "ska": Style(
        (104, 160), (BACKBEAT, QUARTERS, ONE_AND_THREE), (BACKBEAT,), (EIGHTHS, OFF_BEATS),
        ("x3 83 83 83",), (OFF_BEATS,), ELECTRIC_BASSES[:4], CLEAN_GUITARS + PIANOS[:3] + HORNS,
        soloists=HORNS, share=0.35, swing=(2, 0.4)),
    "dembow": Style(
        (86, 112), (QUARTERS, "x..x .... x..x ...."), ("...x ..x. ...x ..x.", ".... ..x. .... ..x."),
        (EIGHTHS, SIXTEENTHS), (TRESILLO, WHOLE), (TRESILLO, OFF_BEATS, WHOLE), SYNTH_BASSES,
        SYNTHS + ACOUSTIC_GUITARS, share=0.45, machine=1, spoken=0.4),
    "latin": Style(
        (110, 190), ("x. .7 x. .7", ".. .x .. 7."), ("x. .x .. x.", ".. x. .x ..", ".. x. .. 77"),
        (EIGHTHS, "x. xx x. xx"), ("x. .7 x. .7", "3. .x .. x."), ("73 66 36 36",),
        UPRIGHT_BASSES[:1] + ELECTRIC_BASSES, PIANOS + ACOUSTIC_GUITARS, soloists=HORNS + WINDS,
        share=0.5, machine=0.05, sung=0.5, percussion=(EIGHTHS, FUNKY, QUARTERS)),
    "jazz": Style(
        (80, 220), ("31 11 21 12",), ("12 13 12 13", "."), ("x. x8 x. x8",),
        ("x. x1 x. x1", "x. x1 x. x1", "x. 11 x. 22"), ("43 14 23 14", "x. .7 1. 13", QUARTERS),
        UPRIGHT_BASSES[:2], PIANOS[:4] + (26, 11, 16), melody=("67 77 77 76", "54 45 44 45"),
        soloists=HORNS + (0, 0, 26, 11, 71), share=1.5, swing=(2, 0.95), drums=0.75, machine=0,
        sung=0.15, ride=0.9, percussion=(BACKBEAT,)),
    "shuffle": Style(
        (78, 175), ("x1 33 x1 33", QUARTERS), (BACKBEAT, "14 x4 14 x4"), (EIGHTHS, "x. x8 x. x8"),
        (QUARTERS, EIGHTHS), (EIGHTHS, OFF_BEATS, BACKBEAT, "x4 86 84 86"),
        ELECTRIC_BASSES[:3] + UPRIGHT_BASSES[:1],
        CLEAN_GUITARS[:2] + ACOUSTIC_GUITARS[:2] + PIANOS[:4] + (29, 18),
        melody=("535 535 525 424", "65 55 65 54"), soloists=(22, 27, 29, 25, 0, 66), share=1.3,
        swing=(2, 1), drums=0.65, machine=0, power_chords=0.4),
    "slow triplets": Style(
        (52, 88), ("x.2 ..6 x.2 ..5",), (BACKBEAT,), (TRIPLETS,), ("x.3 5.6 x.3 646",),
        (TRIPLETS, BACKBEAT, "x.6 x.6 x.6 x.6"), ELECTRIC_BASSES[:3],
        PIANOS + CLEAN_GUITARS[:2] + ACOUSTIC_GUITARS[:2] + ORGANS[:3], melody=("535 535 525 424",),
        share=0.6, swing=(2, 0), drums=0.75, machine=0),
    "waltz": Style(
        (72, 212), ("x . .", "x. .. 12"), (". x x", ". x x", ". x x", ". . x", ". x ."), ("x x x", "xx xx xx", "x. x8 x.", ".", "."),
        ("x . 1", "x . ."), (". x x", ". x x", "x x x", "xx xx xx", "x. x6 x5", "x . ."),
        UPRIGHT_BASSES + ELECTRIC_BASSES[:2], PIANOS + ACOUSTIC_GUITARS + STRINGS + ORGANS[3:],
        melody=("91 33 63", "66 66 66"), share=2.3, meter=3, swing=(2, 0.2), drums=0.4,
        machine=0.15, plain=0.22, sung=0.5, rubato=0.15, percussion=(". x x", "x x x")),
    "quick six-eight": Style(
        (56, 135), ("x.. ..3", "x.2 ...", "x.. x.."), ("... x..", "... x.2"), ("xxx xxx", "xxx xxx", "x.x x.x"),
        ("x.. 6.2", "x.4 x.4"), ("xxx xxx", ".xx .xx", "x.x x.x", "x.7 x77", "x.. ..."),
        UPRIGHT_BASSES + ELECTRIC_BASSES[:2], PIANOS + ACOUSTIC_GUITARS + CLEAN_GUITARS[:2] + STRINGS[:4],
        melody=("989 989", "926 826", "913 514"), share=1, meter=2, swing=(2, 0), drums=0.45, plain=0.2, sung=0.5,
        rubato=0.15, percussion=("x.x x.x", "... x..")),
    "slow six-eight": Style(
        (108, 168), ("x . 1 . . 4",), (". . . x . .",), ("x x x x x x", "x. x4 x. x. x4 x2"), ("x . 2 5 . 3",),
        ("x x x x x x", "x x x x x x", "x. x5 x3 x. x5 x3", "x . . 6 . ."), ELECTRIC_BASSES[:3],
        PIANOS + ACOUSTIC_GUITARS + CLEAN_GUITARS[:2], melody=("9 3 6 7 3 5",), share=0.55, meter=6, swing=(2, 0.1),
        drums=0.6, plain=0.2, rubato=0.1, percussion=(". . . x . .",)),
    "classical": Style(
        (56, 160), (".",), (".",), (".",), (QUARTERS, ONE_AND_THREE, EIGHTHS, WHOLE, "x3 63 83 64"),
        (EIGHTHS, SIXTEENTHS, QUARTERS, WHOLE, TRIPLETS, ".x xx .x xx"), (42, 43, 48, 0, 70, 45),
        STRINGS + (0, 0, 0, 6, 46) + WINDS[:5],
        melody=("9787 8787 9787 8787", "93 74 84 75", "9.23 8.31 9.22 7.43"),
        soloists=STRINGS + WINDS[:5] + (0, 0, 6), share=1.3, swing=(2, 0), drums=0, machine=0, plain=0,
        sung=0.08, spoken=0, rubato=0.7),
    "classical in three": Style(
        (60, 170), (".",), (".",), (".",), ("x 5 6", "x . .", "xx xx xx"),
        ("xx xx xx", ". x x", "x x x", "x . ."), (42, 43, 48, 0, 70, 45),
        STRINGS + (0, 0, 0, 6, 46) + WINDS[:5], melody=("9787 8787 8787", "92 54 74"),
        soloists=STRINGS + WINDS[:5] + (0, 0, 6), share=0.55, meter=3, swing=(2, 0), drums=0,
        machine=0, plain=0, sung=0.08, spoken=0, rubato=0.7),
    "anything": Style(
        (70, 175), ("9132 4132 7142 4132",), ("1111 8112 2121 8122",), (EIGHTHS, "8363 8363 8363 8363"),
        ("9243 5243 7243 5243",), ("8243 5243 6243 5243", SIXTEENTHS, EIGHTHS), ANY[32:40], ANY,
        share=1.2, swing=(2, 0.15), drums=0.7, machine=0.6, sung=0.3),
}
