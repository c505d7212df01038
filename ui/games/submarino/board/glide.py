"""The camera's eased move from one place to another."""

import math

from ui.games.submarino.board.camera import Camera

SECONDS = 0.5


class Glide:
    """Takes a camera to where another stands. It gives way if anything else moves the camera."""

    def __init__(self, camera: Camera, target: Camera) -> None:
        self.target, self.zooms = target, target.half != camera.half
        self._camera = camera
        self._start = self._last = camera.centre, camera.half
        self._share = 0.0

    @property
    def over(self) -> bool:
        return self._share >= 1 or (self._camera.centre, self._camera.half) != self._last

    def advance(self, seconds: float) -> None:
        if self.over:
            return
        self._share += seconds / SECONDS
        camera, target, ((c, y), half) = self._camera, self.target, self._start
        if self._share >= 1:
            camera.centre, camera.half = target.centre, target.half
            return
        eased = (1 - math.cos(math.pi * self._share)) / 2
        camera.half = round(half * (target.half / half) ** eased)
        camera.centre = c + (target.centre[0] - c) * eased, y + (target.centre[1] - y) * eased
        self._last = camera.centre, camera.half
