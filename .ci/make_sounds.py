"""Synthesises the files in assets/sounds: all of them, or those named. It needs soundfile."""

import sys
from pathlib import Path
from zlib import crc32

import numpy as np
import soundfile
from sound_recipes import RECIPES
from synthesis import RATE, Foley, Wave, band, clock, fade

FOLDER = Path(__file__).resolve().parents[1] / "assets" / "sounds"
CEILING = 0.7  # It leaves room for the encoder's overshoot, and for sounds that overlap.


def master(wave: Wave, decibels: int, loop: bool) -> Wave:
    """Bring a wave to its level, and round off any peak. Only a loop may end in sound."""
    if not loop:
        seconds = wave.shape[-1] / RATE
        wave = wave * fade(seconds) * np.minimum(1, clock(seconds) / 0.001)
    wave = band(wave, 45, 10 * RATE)  # Few speakers can play the lowest notes.
    window = round(0.3 * RATE)
    energy = np.cumsum(np.mean(wave**2, axis=0))
    loudest = np.sqrt(np.max(energy[window:] - energy[:-window]) / window)
    return np.asarray(CEILING * np.tanh(wave * 10 ** (decibels / 20) / loudest / CEILING))


def main(names: list[str]) -> None:
    if unknown := set(names) - RECIPES.keys():
        sys.exit(f"There is no recipe for: {', '.join(sorted(unknown))}")
    for name in names or RECIPES:
        make, decibels, loop = RECIPES[name]
        wave = master(make(Foley(crc32(name.encode()))), decibels, loop)
        soundfile.write(FOLDER / f"{name}.ogg", wave.T, RATE, compression_level=0.6)


if __name__ == "__main__":
    main(sys.argv[1:])
