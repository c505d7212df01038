"""Reading a text file however it was saved."""

import codecs
import json
import re
import stat
from pathlib import Path
from typing import Any

import tomli

from engine.core.errors import N_
from engine.storage import folders, limits
from engine.storage.cautions import warn
from engine.storage.faults import BadFile, Fault, bad_file, reason

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Left to choose among every code page, the detector misreads short Western files.
_ENCODINGS = (*_UNICODE, "cp1252")
# A key of very many dotted parts takes the TOML parser minutes.
_DEEP_KEY = re.compile(
    rf"""^[ \t\[]*+(?:(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){{{limits.NESTING}}}""",
    re.M,
)


def read_text(path: Path, limit: int) -> str:
    return decoded(read_bytes(path, limit), path)


def read_bytes(path: Path, limit: int) -> bytes:
    """The whole of a regular file, which may be `limit` bytes long at most."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise bad_file(path, N_("this is a folder or a device, not a file"))
        with path.open("rb") as file:
            data = file.read(limit + 1) if path.stat().st_size <= limit else None
    except FileNotFoundError:
        raise bad_file(path, N_("there is no such file")) from None
    except (OSError, ValueError) as error:
        raise bad_file(path, N_("it cannot be read: {why}"), why=reason(error)) from None
    if data is None or len(data) > limit:
        raise bad_file(path, N_("it is larger than the limit of {mb} MB"), mb=limit // 1_000_000)
    return data


def stored_in(path: Path) -> dict[str, object] | None:
    """What one of the game's own JSON files holds, or None if it is missing or cannot be read."""
    try:
        stored = json.loads(read_bytes(path, limits.TOML_BYTES))
    except (BadFile, ValueError, RecursionError):
        return None
    return stored if isinstance(stored, dict) else None


def decoded(data: bytes, path: Path) -> str:
    """A file's bytes as text with plain line ends. Warns of any letters that may be wrong."""
    data = data.removeprefix(codecs.BOM_UTF8)
    encoding = "utf-8" if folders.is_built_in(path) else _encoding(data)
    if not encoding or "\0" in (text := data.decode(encoding, errors="replace")):
        raise bad_file(path, N_("this is not a text file"))
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if codecs.lookup(encoding).name not in _UNICODE:
        template = N_(
            "this file is not Unicode, so it was read as {encoding} and some letters may be wrong."
            " Save it as UTF-8"
        )
        warn(path, Fault("", template, {"encoding": encoding}, warning=True))
    elif (lost := text.find("\ufffd")) >= 0:
        line = text.count("\n", 0, lost) + 1
        template = N_("a letter in line {line} was lost. Type it again, and save the file as UTF-8")
        warn(path, Fault("", template, {"line": line}, warning=True))
    return text


def _encoding(data: bytes) -> str | None:
    import chardet  # Slow to load, and the program's own files do not need it.

    data = data.rstrip(b"\x1a")  # Some old editors end a file with this mark.
    return chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"]


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path, limits.TOML_BYTES), path)


def parse_toml(text: str, file: Path | str) -> dict[str, Any]:
    too_deep = bad_file(file, N_("it nests deeper than the limit of {n}"), n=limits.NESTING)
    if _DEEP_KEY.search(text):
        raise too_deep
    try:
        data = tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        if (plain := _as_typed(text)) != text:
            return parse_toml(plain, file)
        line = text.split("\n")[error.lineno - 1]
        template = N_("this is not valid TOML: {why}")
        if re.search("[“”‘’]", line[max(0, error.colno - 2) :]):
            template = N_("this is not valid TOML: {why}. Use straight quotes, not curly ones")
        place = f"line {error.lineno}, column {error.colno}"
        raise bad_file(file, template, place, why=error.msg) from None
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise bad_file(file, N_("it holds a number that is far too long")) from None
    if _depth(data) > limits.NESTING:
        raise too_deep
    return data


def _as_typed(text: str) -> str:
    """Undo what pasting from a web page does: no-break spaces, and a code fence round it all."""
    return re.sub(r"\A\s*```\w*[ \t]*$|^```\s*\Z", "", text.replace("\xa0", " "), flags=re.M)


def valid_toml(text: str, path: Path) -> str:
    """A file's text, as valid TOML."""
    parse_toml(text, path)
    try:
        tomli.loads(text)
    except tomli.TOMLDecodeError:
        return _as_typed(text)
    return text


def _depth(data: object) -> int:
    level, depth = [data], 0
    while level and depth <= limits.NESTING:
        inner = (
            v.values() if isinstance(v, dict) else v for v in level if isinstance(v, dict | list)
        )
        level, depth = [item for items in inner for item in items], depth + 1
    return depth - 1 if not level else depth
