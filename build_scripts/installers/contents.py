"""What goes into the frozen program, and what PyInstaller finds that stays out."""

import re
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path, PurePosixPath

from build_scripts.project import ROOT
from gorefest_ui.fonts import TEXT_FILES

# One file as PyInstaller lists it: its place in the bundle, its source (or a link's target) and its kind.
Entry = tuple[str, str, str]

OWN_PACKAGES = (ROOT / "gorefest_desktop", ROOT / "ui" / "gorefest_ui")

QT_MODULES = {"Core", "Gui", "Widgets", "Svg", "PrintSupport"}
QT_PLUGIN_SUPPORT = {"DBus", "OpenGL", "XcbQpa", "WaylandClient"}
QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)\."
    r"|imageformats/(lib)?q(svg|jpeg|gif|webp|ico)\."
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdgdesktopportal"
    r"|wayland-(shell-integration/libxdg|decoration-client/|graphics-integration-client/libqt-plugin-wayland-egl)"
    r"|(iconengines|styles|printsupport)/"
)
UNUSED_MODULES = [
    *(f"PySide6.Qt{name}" for name in ("DBus", "Network", "Qml", "Quick", "SvgWidgets", "Test", "UiTools", "Xml")),
    # The app is offline and has no prompt; hashlib and zipfile do without these.
    *("ssl", "_ssl", "_hashlib", "_bz2", "_lzma", "_uuid", "readline", "curses", "sqlite3", "tkinter"),
    # Optional imports of our libraries, which a developer's environment may happen to satisfy.
    *("hypothesis", "pytest", "_pytest", "mypy", "pygments", "rich", "setuptools", "pkg_resources", "numpy"),
    *("PIL", "lxml", "matplotlib", "pandas", "scipy"),
]
UNUSED_FILES = re.compile(
    r"^PySide6/(Qt/)?translations/"
    r"|opengl32sw\.dll$"
    # Part of Windows 10 and later. Under Wine the ICU found would be a stand-in that must not ship.
    r"|(^|/)(icu[a-z]*\d*|ucrtbase|api-ms-win-[\w-]+)\.dll$",
    re.IGNORECASE,
)
# Linux's own libraries match its drivers, fonts and desktop, so it supplies them: all but Python and the small
# X helpers that many desktops lack.
CARRIED_SYSTEM_LIBRARIES = re.compile(r"lib(python3|xcb-(cursor|icccm|image|keysyms|render-util|util)\.)")
SYSTEM_LIBRARY = re.compile(r"(/usr)?/lib(64)?/([\w-]+-linux-\w+/)?[^/]+")


def own_data() -> list[tuple[str, str]]:
    """The resources, the manual, the fonts and any file beside the code, each with its folder in the bundle."""
    beside_code = [
        (str(file), str(file.parent.relative_to(package.parent)))
        for package in OWN_PACKAGES
        for file in package.rglob("*")
        if file.is_file() and file.suffix not in (".py", ".pyc")
    ]
    # The app reads this font without importing QtAwesome.
    icon_font = metadata.distribution("qtawesome").locate_file("qtawesome/fonts/materialdesignicons6-*")
    text_fonts = [
        (str(metadata.distribution(package).locate_file(f"{package}/files/{name}")), f"{package}/files")
        for package, names in TEXT_FILES.items()
        for name in names
    ]
    resources = (str(ROOT / "resources"), "gorefest_desktop/resources")
    manual = [(str(ROOT / "README.md"), f"{resources[1]}/manual"), (str(ROOT / "docs"), f"{resources[1]}/manual/docs")]
    return [resources, *manual, (str(icon_font), "qtawesome/fonts"), *text_fonts, *beside_code]


def trim(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if is_wanted(*entry)]


def is_wanted(destination: str, source: str, kind: str) -> bool:
    if kind == "SYMLINK" and not is_wanted(source, "", ""):
        return False
    path = destination.replace("\\", "/")
    if UNUSED_FILES.search(path):
        return False
    if path.startswith("PySide6/"):
        if plugin := path.partition("/plugins/")[2]:
            return bool(QT_PLUGINS.match(plugin))
        if module := re.search(r"/(?:lib)?Qt6?([A-Z]\w+)", path):
            return module[1] in QT_MODULES | QT_PLUGIN_SUPPORT
    if SYSTEM_LIBRARY.fullmatch(source):
        return bool(CARRIED_SYSTEM_LIBRARIES.match(PurePosixPath(source).name))
    return True


def system_libraries(entries: Iterable[Entry]) -> list[Path]:
    return [Path(source) for _, source, _ in entries if SYSTEM_LIBRARY.fullmatch(source)]
