"""What the networks' features have in common."""

import numpy as np
from scipy import fft, signal

from .music.sound import Array


def band_magnitudes(sound: Array, window: Array, hop: int, centres: Array) -> Array:
    """Frame n ends at sample (n + 1) * hop. A band is a triangle from the centre before its own to the
    one after, in bins."""
    padded = np.concatenate([np.zeros(window.size - hop, "f4"), sound.astype("f4")])
    bins = np.arange(int(centres[-1]) + 1)
    frames = np.lib.stride_tricks.sliding_window_view(padded, window.size)[::hop]
    spectra = fft.rfft(frames * (2 * window / window.sum()).astype("f4"))[:, : bins.size]
    triangles = np.array([np.interp(bins, centres[band:band + 3], (0, 1, 0)) for band in range(centres.size - 2)], "f4")
    return np.asarray(np.sqrt((spectra.real**2 + spectra.imag**2) @ triangles.T))


def hann(length: int) -> Array:
    return np.sin(np.pi * np.arange(length) / length) ** 2


def running_mean(values: Array, step: float) -> Array:
    return np.asarray(signal.lfilter(np.array([step], "f4"), np.array([1, step - 1], "f4"), values, axis=0))


def before(values: Array) -> Array:
    return np.concatenate([np.zeros_like(values[:1]), values[:-1]])


def loudness(magnitudes: Array, step: float, gain: float = 40) -> Array:
    """A logarithm, against the recent level, and so the same at any volume."""
    return np.asarray(np.log1p(gain * magnitudes / (running_mean(magnitudes.mean(axis=1, keepdims=True), step) + 1e-9)))
