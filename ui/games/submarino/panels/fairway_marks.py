"""The water that the convoy will cross next turn, where an escort must not stop."""

from engine.games.submarino.board.hexes import Hex
from engine.games.submarino.model.views import View
from engine.games.submarino.rules import convoy, hazards
from ui.games.submarino.board.cells import Cells
from ui.games.submarino.board.legend import Entry
from ui.games.submarino.board.painter import Painter
from ui.games.submarino.panels.helm import Helm
from ui.games.submarino.words.names import ship_name
from ui.words.language import _

_RED, _INK = (226, 48, 40), (255, 226, 214)


class Fairway:
    """The next move of each ship of the convoy that passes through one escort's reach."""

    def __init__(self, view: View, helm: Helm) -> None:
        lane = hazards.convoy_lane(view, view.turn + 1) if helm.ship.status == "under way" else {}
        reach = {at for pose in helm.routes() for at in pose.hexes} if lane else set()
        names = {name for at, name in lane.items() if at in reach}
        plots = [view.convoy.plots[view.turn + 1]] if names and view.convoy else []
        self._tracks = {n: t for n, t in convoy.tracks(view, plots).items() if n in names}
        self.hexes = {at: name for at, name in lane.items() if name in names}

    def hint(self, at: Hex) -> list[str]:
        text = _("{ship} sails through here next turn. Do not stop here.")
        return [text.format(ship=ship_name(self.hexes[at]))] if at in self.hexes else []

    def legend(self) -> list[Entry]:
        text = _("Do not stop here: collision")
        return [Entry(_RED, text, where=Cells(self.hexes))] if self.hexes else []

    def draw(self, painter: Painter) -> None:
        painter.wash(Cells(self.hexes), (*_RED, 135))
        for track in self._tracks.values():
            painter.path([pose.bow for pose in track], _INK, 2, dashed=True)
            painter.chevron(track[-1].bow, 60 * track[-1].heading, 35, 10, _INK, 3)
