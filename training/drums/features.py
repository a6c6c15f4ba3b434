"""What the drum network is shown. src/analysis/drums/drum_bands.cpp and drum_network.cpp do the same."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import fft, signal

from ..music.sound import Array
from ..spectra import band_magnitudes, before, hann, loudness, running_mean

TICK_RATE = 60
QUICK_SECONDS, SLOW_SECONDS = 0.04, 0.064
# In bins: of 25 Hz, one apart up to 275 Hz and a whole tone apart from there to 10 kHz; and of 16 Hz, up to 200 Hz.
QUICK_CENTRES = np.concatenate([np.arange(11), 11 * 2 ** (np.arange(33) / 6)])
SLOW_CENTRES = np.arange(1, 15)
NEW_BANDS = 10
HERTZ = np.concatenate([QUICK_CENTRES[1:-1] / QUICK_SECONDS, SLOW_CENTRES[1:-1] / SLOW_SECONDS, (1 + np.arange(NEW_BANDS)) / QUICK_SECONDS])
FEATURES = 4 * HERTZ.size
LOW_RATE, LOW_WINDOW, LONGEST_LAG = 3000, 120, 300


def quick_window(length: int) -> Array:
    """It rises slowly and falls quickly, so that the newest sound counts."""
    fall = length // 6
    return np.concatenate([hann(2 * (length - fall))[: length - fall], hann(2 * fall)[fall:]])


def new_bass(sound: Array, rate: int) -> Array:
    """The low spectrum, less the piece of the last tenth of a second that is most like it. A held note so cancels itself."""
    kernel, stride, hop = hann(rate // 250), rate // LOW_RATE, LOW_RATE // TICK_RATE
    low = signal.oaconvolve(sound, (kernel[::-1] / kernel.sum()).astype("f4"))[stride - 1:sound.size:stride]
    frames = sliding_window_view(np.pad(low, (LOW_WINDOW + LONGEST_LAG - hop, 0)), LOW_WINDOW + LONGEST_LAG)[::hop]
    now, earlier = frames[:, -LOW_WINDOW:], sliding_window_view(frames[:, :-LOW_WINDOW], LOW_WINDOW, axis=1)
    products = np.maximum(np.einsum("fls,fs->fl", earlier, now), 0)
    powers = np.einsum("fls,fls->fl", earlier, earlier) + 1e-20
    shares = np.minimum(products / powers, 1)
    best = np.arange(len(frames)), np.argmax(shares * (2 * products - shares * powers), axis=1)
    rest = (now - shares[best][:, None] * earlier[best]) * quick_window(LOW_WINDOW) * 4 / LOW_WINDOW
    return np.asarray(np.abs(fft.rfft(rest)[:, 1:NEW_BANDS + 1]), "f4")


def magnitudes(sound: Array, rate: int) -> Array:
    quick = band_magnitudes(sound, quick_window(round(QUICK_SECONDS * rate)), rate // TICK_RATE, QUICK_CENTRES)
    slow = band_magnitudes(sound, hann(round(SLOW_SECONDS * rate)), rate // TICK_RATE, SLOW_CENTRES)
    return np.concatenate([quick, slow, new_bass(sound, rate)], axis=1)


def loudness_at_peaks(loud: Array) -> Array:
    """Each band's highest so far, sinking by 2 dB a second."""
    sunk = np.arange(len(loud), dtype="f4")[:, None] * np.float32(0.004)
    return np.asarray(before(np.maximum.accumulate(loud + sunk) - sunk))


def features(bands: Array) -> Array:
    loud = loudness(bands, 0.015, gain=300)
    return np.concatenate([0.4 * loud - 2, 1.5 * (loud - before(loud)), 1.5 * (loud - before(running_mean(loud, 0.2))),
                           0.7 * (loud - loudness_at_peaks(loud)) + 1], axis=1)
