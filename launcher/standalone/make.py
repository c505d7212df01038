"""Builds `dist/submarino`, a folder that plays without Python. See docs/contributing.md."""

import os
import plistlib
import shutil
import subprocess
import sys
from importlib.metadata import files
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "build" / "standalone"
PRODUCT = ROOT / "dist" / "submarino"
sys.path.insert(0, str(ROOT))

from ui.games.submarino.sheets.lattice import GRID  # noqa: E402
from ui.kit.theme import FONT_FILES  # noqa: E402
from ui.kit.typefaces import font_files  # noqa: E402
from ui.version import VERSION  # noqa: E402

# The libraries can use these, but never do for the game.
UNUSED = "numpy", "matplotlib", "tkinter", "readline", "setuptools", "PIL._avif", "PIL._webp"
LATTICE = """def create_hex_grid(**asked):
    assert asked == {asked!r}, asked
    return {centres!r}, None
"""
WINDOWS_VERSION = """VSVersionInfo(
    ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}),
    kids=[
        StringFileInfo([StringTable("040904B0", [
            StringStruct("ProductName", "Submarino"),
            StringStruct("FileDescription", "Submarino"),
            StringStruct("ProductVersion", "{version}"),
            StringStruct("FileVersion", "{version}"),
        ])]),
        VarFileInfo([VarStruct("Translation", [1033, 1200])]),
    ],
)"""


def draw_icon(path: Path) -> None:
    import pygame

    from ui.kit.icon import icon

    pygame.image.save(icon(256), path)


def system_options(icon: Path) -> list[str]:
    """How this system's programs carry an icon and a version. On Linux they carry neither."""
    if sys.platform == "win32":
        facts, numbers = WORK / "version.txt", (*map(int, VERSION.split(".")), 0)
        facts.write_text(WINDOWS_VERSION.format(numbers=numbers, version=VERSION), encoding="utf-8")
        # The commands need a console. One that was opened only for the window is hidden.
        return [f"--icon={icon}", f"--version-file={facts}", "--hide-console=hide-early"]
    if sys.platform == "darwin":
        return [f"--icon={icon}", "--windowed"]
    return []


def finish_mac_bundle(path: Path) -> None:
    """Slim the bundle, give it its version, and sign it again, as every change requires."""
    slim(path)
    facts = path / "Contents" / "Info.plist"
    stamped = plistlib.loads(facts.read_bytes()) | {"CFBundleShortVersionString": VERSION}
    facts.write_bytes(plistlib.dumps(stamped))
    subprocess.run(["codesign", "--force", "--deep", "--sign", "-", path], check=True)


def freeze_lattice() -> Path:
    """Run hexalattice now, and return a folder with a module that repeats its one answer.

    The answer never changes, and numpy and matplotlib, which it needs, are a third of the size.
    """
    from hexalattice.hexalattice import create_hex_grid

    package = WORK / "frozen" / "hexalattice"
    package.mkdir(parents=True, exist_ok=True)
    (package / "__init__.py").touch()
    module = LATTICE.format(asked=GRID, centres=create_hex_grid(**GRID)[0].tolist())
    (package / "hexalattice.py").write_text(module, encoding="utf-8")
    return package.parent


def slim(folder: Path) -> None:
    """Remove the large fonts that no face falls back on and, on Linux, the debugging symbols."""
    used = {file.name for face in FONT_FILES for file in font_files(face)}
    for font in folder.rglob("NotoSans??-*"):
        if font.name not in used:
            font.unlink()
    if sys.platform == "linux":  # A wheel's own copies of system libraries break if stripped.
        own = [p for p in folder.rglob("*.so*") if p.resolve().parent.suffix != ".libs"]
        subprocess.run(["strip", "--strip-unneeded", *own], check=True)


def compiled_helpers() -> list[str]:
    """tomli's compiled code imports a module with a random name, which PyInstaller cannot see."""
    return [file.name.split(".")[0] for file in files("tomli") or () if "__mypyc" in file.name]


def main() -> int:
    if not (find_spec("PyInstaller") and find_spec("submarino")):
        print("First run, in the checkout: python3 -m pip install . pyinstaller", file=sys.stderr)
        return 1
    WORK.mkdir(parents=True, exist_ok=True)
    icon = WORK / "submarino.png"
    draw_icon(icon)
    # One folder, not one file: a single file would unpack itself at every start.
    options = [
        "--onedir",
        "--noconfirm",
        "--log-level=WARN",
        f"--name={PRODUCT.name}",
        f"--distpath={PRODUCT.parent}",
        f"--workpath={WORK}",
        f"--specpath={WORK}",
        f"--paths={freeze_lattice()}",
        f"--paths={ROOT}",
        f"--paths={ROOT / 'launcher'}",
        *(f"--add-data={ROOT / name}{os.pathsep}{name}" for name in ("assets", "scenarios")),
        "--collect-data=pygame_gui",  # The Noto fonts, for other scripts.
        "--hidden-import=pygame_gui",  # The fonts are found beside it, without importing it.
        "--hidden-import=submarino.api",  # Only players' own files import it.
        *(f"--hidden-import={name}" for name in compiled_helpers()),
        "--recursive-copy-metadata=submarino",  # The libraries' licences.
        *(f"--exclude-module={name}" for name in UNUSED),
        *system_options(icon),
    ]
    entry = Path(__file__).with_name("entry.py")
    if status := subprocess.call([sys.executable, "-m", "PyInstaller", *options, entry]):
        return status
    slim(PRODUCT)
    for file in (icon, ROOT / "LICENSE"):
        shutil.copy(file, PRODUCT)
    if sys.platform == "darwin":
        finish_mac_bundle(PRODUCT.with_suffix(".app"))
    size = sum(path.lstat().st_size for path in PRODUCT.rglob("*"))
    print(f"Built {PRODUCT}: {size / 1e6:.0f} MB")
    return 0


if __name__ == "__main__":
    sys.exit(main())
