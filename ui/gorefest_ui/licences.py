"""The third-party licence notices, gathered from the libraries that are really installed."""

import json
import platform
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from gorefest_desktop.assets import resource_path

# A frozen program has no package metadata to read, so its build stores the finished text under this name.
NOTICES_FILE = "THIRD-PARTY-NOTICES.txt"
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_NOT_OURS = "LicenseRef-Qt-Commercial"  # the only licence file in some of Qt's wheels, which are used under the LGPL


def third_party_notices() -> str:
    stored = resource_path(NOTICES_FILE)
    return stored.read_text("utf-8") if stored.is_file() else gather_notices()


def gather_notices(more: Iterable[tuple[str, str]] = ()) -> str:
    """The whole text. `more` holds the title and licence of whatever else a build adds."""
    overview = resource_path("licences/overview.txt")
    full_texts = sorted(set(overview.parent.glob("*.txt")) - {overview})
    sections = [
        (f"Python {platform.python_version()}", _python_licence()),
        *map(package_notice, _dependencies("gorefest-desktop")),
        *more,
        *((path.stem, _read(path)) for path in full_texts),
    ]
    return (
        "\n\n".join([_read(overview), *(f"\n{title}\n{'=' * len(title)}\n{text}" for title, text in sections)]) + "\n"
    )


def package_notice(package: metadata.Distribution) -> tuple[str, str]:
    """A package's title and its licence files, or the name of its licence if it carries none."""
    files = [
        Path(str(file.locate()))
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search(file.name) and file.stem != _NOT_OURS
    ]
    files.sort(key=lambda file: len(file.parts))  # its own licence before those of the code it contains
    names = package.metadata.get_all("License-Expression") or package.metadata.get_all("License") or []
    text = "\n\n".join(map(_read, files)) or "\n".join(names)
    if crates := sorted(set(_crates(package))):
        text += "\n\nIt is built with these Rust crates:\n"
        text += "\n".join(crates)
    return f"{package.name} {package.version}", text


def _crates(package: metadata.Distribution) -> Iterator[str]:
    """From the CycloneDX bill of materials that a wheel may carry."""
    for file in package.files or ():
        if file.parent.name == "sboms" and file.suffix == ".json":
            for part in json.loads(file.read_text("utf-8")).get("components", ()):
                if part.get("purl", "").startswith("pkg:cargo/") and part.get("scope") != "excluded":
                    terms = (
                        each.get("expression") or each["license"].get("id", "") for each in part.get("licenses", ())
                    )
                    authors = re.sub(r" <.*?>", "", part.get("author", ""))
                    crate = f"    {part['name']} {part['version']} ({', '.join(terms)})"
                    yield f"{crate}, by {authors}" if authors else crate


def _dependencies(name: str) -> list[metadata.Distribution]:
    found: dict[str, metadata.Distribution] = {}
    waiting = list(_required_by(metadata.distribution(name)))
    while waiting:
        package = waiting.pop()
        if package.name not in found:
            found[package.name] = package
            waiting.extend(_required_by(package))
    return sorted(found.values(), key=lambda package: package.name.lower())


def _required_by(package: metadata.Distribution) -> Iterator[metadata.Distribution]:
    for requirement in package.requires or ():
        if "extra" not in requirement.partition(";")[2]:
            # Finds nothing for a requirement that is meant for another system.
            yield from metadata.distributions(name=re.split(r"[^\w.-]", requirement)[0])


def _python_licence() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for file in Path(folder).glob("LICENSE*.txt"):
            return _read(file)
    return "Python Software Foundation License Version 2: https://docs.python.org/3/license.html"


def _read(file: Path) -> str:
    return file.read_text("utf-8", errors="replace").strip("\n")
