"""The manual's names, links and examples are true of the code."""

import re
from pathlib import Path

import pytest
import tomli

from engine.games.kaisers_pirates.model.set_up import Rule
from engine.games.submarino.files import scenario_files
from engine.games.submarino.files.charts import built_in_charts
from engine.games.submarino.files.scenarios import inspect_scenario
from engine.games.submarino.model.scenario import TESTS
from engine.games.submarino.switches import SWITCHES
from engine.storage.fields import Fields
from ui.cli.checking import check_file
from ui.cli.commands import main

ROOT = Path(__file__).resolve().parents[1]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
REFERENCE = DOCS / "reference"
FORMAT = REFERENCE / "formats.md"


def text_of(page):
    return page.read_text(encoding="utf-8")


def prose_of(page):
    return re.sub(r"^```.*?^```", "", text_of(page), flags=re.M | re.S)


def section_of(page, heading):
    return text_of(page).split(f"\n## {heading}\n")[1].partition("\n## ")[0]


def examples_in(page, heading):
    return re.findall(r"^```toml\n(.*?)^```", section_of(page, heading), flags=re.M | re.S)


def written(folder, text):
    path = folder / "example.toml"
    path.write_text(text, encoding="utf-8")
    return path


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), flags=re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_resolves(page):
    broken = []
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose_of(page)):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            broken.append(link)
    assert broken == []


def test_the_readme_lists_every_page():
    readme = text_of(PAGES[0])
    paths = [page.relative_to(ROOT).as_posix() for page in PAGES[1:]]
    assert [path for path in paths if f"({path})" not in readme] == []


def test_every_page_that_the_code_or_the_data_names_exists():
    files = [ROOT / "pyproject.toml", *ROOT.glob("assets/**/*.toml")]
    for folder in (".ci", "benchmarks", "engine", "launcher", "tests", "ui"):
        files += (ROOT / folder).rglob("*.py")
    named = {page for file in files for page in re.findall(r"docs/[\w/-]+\.md", text_of(file))}
    assert len(named) > 5
    assert [page for page in named if not (ROOT / page).is_file()] == []


@pytest.mark.parametrize(
    ("page", "heading", "kind"),
    [
        ("formats.md", "Scenarios", "scenario"),
        ("formats.md", "Chart files", "charts"),
        ("companions.md", "Atlantic Storm", "deck"),
        ("companions.md", "The Kaiser's Pirates", "deck"),
    ],
)
def test_an_example_loads_without_a_warning(tmp_path, page, heading, kind):
    (text,) = examples_in(REFERENCE / page, heading)
    assert check_file(written(tmp_path, text)) == (kind, [])


def test_the_orders_example_plays(tmp_path):
    (text,) = examples_in(FORMAT, "Orders files")
    assert main(["run", "example", str(written(tmp_path, text))]) == 0


def test_every_key_that_the_scenario_reader_accepts_is_in_the_reference(monkeypatch):
    """The reader asks a table for every key that it could hold, so these files show them all."""
    charts, asked, get = built_in_charts(), set(), Fields.get

    def noting(fields, key, read):
        holds_names = fields.path in (("classes",), ("torpedoes",), ("tables",))
        if not holds_names and fields.path[-1:] not in (("rows",), ("sources",)):
            asked.add(key)
        return get(fields, key, read)

    monkeypatch.setattr(Fields, "get", noting)
    files = [
        *map(text_of, scenario_files.built_in().values()),
        text_of(ROOT / "tests" / "data" / "narrows.toml"),
        "[torpedoes.G7A]",
    ]
    for text in files:
        inspect_scenario(tomli.loads(text), "example", charts)
    assert {"holds", "at_least", "edge", "like", "column", "rows", "stern_reloads"} <= asked
    assert (
        asked - set(re.findall(r"`([^`]+)`", section_of(FORMAT, "Scenarios").split("```")[-1]))
        == set()
    )


def test_the_references_name_every_rule_victory_test_card_and_table():
    charts, reference = built_in_charts(), prose_of(FORMAT)
    cards = set(re.split(r" *[|,;\n] *", reference.partition("### Built-in cards")[2]))
    assert [name for name in (*SWITCHES, *TESTS) if f"`{name}`" not in reference] == []
    assert {*charts.classes, *charts.torpedoes} - cards == set()
    assert [name for name in charts.tables if f"`{name}`" not in reference] == []
    companions = text_of(REFERENCE / "companions.md")
    assert [rule for rule in Rule if f"`{rule}`" not in companions] == []
