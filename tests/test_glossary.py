"""The glossary cites only names that the code defines."""

import ast
import re

from tests.test_docs import DOCS, ROOT, section_of, text_of


def names_in(body, owner=""):
    """The names that a module defines, with each member of a class as `Class.member`."""
    for node in body:
        match node:
            case ast.ClassDef(name=name):
                yield owner + name
                yield from names_in(node.body, f"{name}.")
            case (
                ast.FunctionDef(name=name)
                | ast.AnnAssign(target=ast.Name(id=name))
                | ast.Assign(targets=[ast.Name(id=name)])
            ):
                yield owner + name
            case ast.Assign(targets=[ast.Tuple(elts=names)]):
                yield from (owner + ast.unparse(name) for name in names)


def test_every_name_in_the_glossary_exists():
    text = section_of(DOCS / "rulings.md", "Glossary")
    text += text_of(DOCS / "architecture.md")
    cells = [cell for cell in re.findall(r"\| ([^|\n]+) \|$", text, re.M) if cell != "In code"]
    cited = [re.findall(r"`([^`]+)`", cell) for cell in cells]
    assert len(cited) > 40
    assert all(cited)
    files = [*ROOT.glob("engine/**/*.py"), *ROOT.glob("ui/**/*.py")]
    defined = {name for file in files for name in names_in(ast.parse(file.read_bytes()).body)}
    assert [name for row in cited for name in row if name not in defined] == []
