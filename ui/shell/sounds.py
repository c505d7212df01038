"""Plays the files in `assets/sounds` by name, once or as loops."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pygame

from engine.storage.folders import ASSETS
from ui.shell.settings import Settings

SOUNDS = ASSETS / "sounds"
RATE = 22_050
_CHANNELS = 24
_MOST_ALIKE = 3  # More copies of one sound at a time add only loudness.
_FADE_IN_MS, _FADE_OUT_MS = 900, 200

# Decoding a file can take longer than a frame, so one thread does all the playing, in order.
_player = ThreadPoolExecutor(1, "sounds")
_looping: set[str] = set()


@cache
def _loaded(name: str) -> pygame.mixer.Sound | None:
    """A sound, or None if its file is missing or damaged, which is no reason to stop a game."""
    try:
        return pygame.mixer.Sound(SOUNDS / f"{name}.ogg")
    except (pygame.error, OSError):
        return None


def _play(name: str, volume: float) -> None:
    sound = _loaded(name)
    if sound and sound.get_num_channels() < _MOST_ALIKE:
        sound.set_volume(volume)
        sound.play()


def _loop(volumes: Mapping[str, float]) -> None:
    for name in _looping - volumes.keys():
        if sound := _loaded(name):
            sound.fadeout(_FADE_OUT_MS)
        _looping.remove(name)
    for name, volume in volumes.items():
        if sound := _loaded(name):
            sound.set_volume(volume)
            if name not in _looping:
                sound.play(-1, fade_ms=_FADE_IN_MS)
                _looping.add(name)


class Sounds:
    """Plays the sounds. On a machine with no audio device it does nothing.

    A loudness runs from 0 to 1, and is a share of the player's volume.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._kept: dict[str, float] = {}
        self._works = True

    def play(self, name: str, loudness: float = 1.0) -> None:
        if name and (volume := loudness * self._volume) and self._open():
            _player.submit(_play, name, volume)

    def keep(self, loops: Mapping[str, float]) -> None:
        """Keep these loops going, and fade out any other. It is cheap when nothing has changed."""
        volume = self._volume * self._settings.ambience
        wanted = {name: share * volume for name, share in loops.items() if share * volume}
        if wanted != self._kept and self._open():
            self._kept = wanted
            _player.submit(_loop, wanted)

    def catch_up(self) -> None:
        """Wait until every sound that was asked for has begun."""
        _player.submit(int).result()

    @property
    def _volume(self) -> float:
        return 0 if self._settings.muted else self._settings.volume / 100

    def _open(self) -> bool:
        """Open the audio device when it is first needed, so that it never slows the start."""
        try:
            if self._works and not pygame.mixer.get_init():
                pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
                pygame.mixer.set_num_channels(_CHANNELS)
        except (pygame.error, NotImplementedError):
            self._works = False
        return self._works
