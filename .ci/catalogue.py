"""Brings each gettext catalogue up to date with the code and the data, and compiles it.

Run it with no arguments, or with the code of a new language. See docs/contributing.md.
"""

import ast
import re
import sys
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from engine.games.atlantic_storm import deck as storm_deck  # noqa: E402
from engine.games.career.regulations import regulations  # noqa: E402
from engine.games.kaisers_pirates import deck as pirates_deck  # noqa: E402
from engine.games.ons5.files import is_campaign, load_campaign  # noqa: E402
from engine.games.paukenschlag import battle as paukenschlag_battle  # noqa: E402
from engine.games.paukenschlag import files as paukenschlag  # noqa: E402
from engine.games.silent_war import battle as silent_war_battle  # noqa: E402
from engine.games.silent_war import files as silent_war  # noqa: E402
from engine.games.submarino.files.charts import built_in_charts  # noqa: E402
from engine.games.submarino.files.scenarios import load_scenario  # noqa: E402
from engine.games.submarino.generator.lore import lore  # noqa: E402
from engine.games.submarino.model.charts import origin_of  # noqa: E402
from engine.storage.text import read_toml  # noqa: E402
from ui.games.submarino.words.names import is_term  # noqa: E402
from ui.words.language import DOMAIN, TRANSLATIONS  # noqa: E402
from ui.words.rulebook import REFERENCES, Rulebook  # noqa: E402

Id = str | tuple[str, ...]
_WORD = re.compile(r"[a-z]{2}")  # Text without one is a number, a code or a § reference.
_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


class PlainCatalog(Catalog):
    """A header without dates, names or versions, so that the same text gives the same files."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        kept = [header for header in super().mime_headers if header[0] in _HEADERS]
        return [("Project-Id-Version", DOMAIN), *kept]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        self._set_mime_headers(headers)


def _relative(path: Path) -> str:
    return path.relative_to(ROOT).as_posix()


def _marked(path: Path) -> Iterator[tuple[str | None, Id]]:
    """Babel's own extractor misses calls inside f-strings on Python 3.11."""
    calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        match call.func, call.args:
            case ast.Name("_" | "N_"), [ast.Constant(str(text))]:
                yield None, text
            case ast.Name("pgettext"), [ast.Constant(str(context)), ast.Constant(str(text))]:
                yield context, text
            case ast.Name("ngettext"), [ast.Constant(str(one)), ast.Constant(str(many)), _]:
                yield None, (one, many)


def code_messages() -> Iterator[tuple[str, str | None, Id]]:
    """The file, the context and the text of each marked message."""
    paths = [path for package in ("engine", "ui") for path in (ROOT / package).rglob("*.py")]
    for path in sorted(paths, key=_relative):
        if _relative(path).startswith("ui/cli/"):  # The command line stays in English.
            continue
        yield from ((_relative(path), context, text) for context, text in _marked(path))


def data_texts() -> Iterator[tuple[str, str]]:
    """The file or folder, and the text, of everything that is shown through `from_data`."""
    charts = built_in_charts()
    for path in sorted((ROOT / "scenarios").rglob("*.toml"), key=_relative):
        if is_campaign(read_toml(path)):
            plan = load_campaign(path, charts)
            texts = [plan.title, plan.briefing, *(day.date for day in plan.days)]
        else:
            found = load_scenario(path, charts)
            texts = [found.terms.title, found.terms.briefing, *found.side_briefings.values()]
            texts += [found.terms.date, found.terms.place, *(z.name for z in found.terms.zones)]
            texts += [text for each in found.options for text in (each.title, each.description)]
        yield from ((_relative(path), text) for text in texts)
    yield from (("assets/quick-battles", text) for text in lore().texts())
    yield from (("assets/decks/atlantic-storm.toml", text) for text in storm_deck.texts())
    yield from (("assets/decks/kaisers-pirates.toml", text) for text in pirates_deck.texts())
    yield from (("assets/paukenschlag", text) for text in paukenschlag.texts())
    yield from (("assets/silent-war", text) for text in silent_war.texts(silent_war.built_in()))
    for staged in (paukenschlag_battle, silent_war_battle):
        yield from (("assets/staged-battles", text) for text in staged.texts())
    yield from (("assets/career", text) for text in regulations().texts())
    for path in sorted(REFERENCES.glob("*.toml")):
        for topic in Rulebook(path.stem).topics:
            yield from ((_relative(path), t) for t in (topic.chapter, topic.title, topic.text))
    sources = []
    for table in charts.tables.values():
        labels = [label for label in (*table.columns, *table.rows) if not is_term(label)]
        texts = [table.title, table.note, table.row_title, table.column_title, *labels]
        yield from (("assets/charts", text) for text in texts)
        sources += [table.source, *table.sources.values()]
    for cards in (charts.classes, charts.torpedoes):
        sources += [source for card in cards.values() for source in card.sources.values()]
    for source in sources:
        yield "assets/charts", source.removeprefix(origin_of(source))


def po_path(code: str) -> Path:
    return TRANSLATIONS / code / "LC_MESSAGES" / f"{DOMAIN}.po"


def stored(code: str) -> Catalog:
    path = po_path(code)
    return read_po(BytesIO(path.read_bytes() if path.exists() else b""), code, abort_invalid=True)


def updated(old: Catalog) -> Catalog:
    """Every message now in use, in the order of the sources, with the translations of `old`."""
    new = PlainCatalog(old.locale, header_comment="# See docs/contributing.md.", fuzzy=False)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    data = [(file, "data", text) for file, text in data_texts() if _WORD.search(text)]
    for file, context, text in (*code_messages(), *data):
        message = new.add(text, locations=[(file, 0)], context=context)
        message.flags.clear()  # Babel takes "50% of" for a printf format.
        if known := old.get(text, context):
            message.string, message.user_comments = known.string, known.user_comments
            message.flags |= known.flags & {"fuzzy"}
    return new


def untranslated(catalogue: Catalog) -> list[Id]:
    def done(text: object) -> bool:
        return all(text) if isinstance(text, tuple | list) else bool(text)

    ids = (m.id for m in catalogue if m.id and (m.fuzzy or not done(m.string)))
    return [each if isinstance(each, str) else tuple(each) for each in ids]


def po_bytes(catalogue: Catalog) -> bytes:
    out = BytesIO()
    write_po(out, catalogue, width=100, include_lineno=False)
    return out.getvalue().rstrip() + b"\n"


def mo_bytes(catalogue: Catalog) -> bytes:
    out = BytesIO()
    write_mo(out, catalogue)
    return out.getvalue()


def main(codes: list[str]) -> int:
    status = 0
    for code in codes or sorted(path.name for path in TRANSLATIONS.iterdir() if path.is_dir()):
        old, path = stored(code), po_path(code)
        new = updated(old)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(po_bytes(new))
        path.with_suffix(".mo").write_bytes(mo_bytes(new))
        for message in old:
            if message.id and not new.get(message.id, message.context):
                print(f"{code}: dropped: {message.id!r}\n    it was: {message.string!r}")
        missing = untranslated(new)
        for text in missing:
            print(f"{code}: untranslated: {text!r}")
        print(f"{_relative(path)}: {len(new)} messages, {len(missing)} untranslated")
        status |= bool(missing)
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
