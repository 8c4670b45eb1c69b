"""The notices of a frozen build: the app's own list, and what only freezing adds to it."""

from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from build_scripts.project import run
from build_scripts.system_packages import is_debian_like
from gorefest_ui.licences import gather_notices, package_notice


def write_notices(file: Path, system_libraries: Iterable[Path]) -> None:
    launcher = package_notice(metadata.distribution("pyinstaller"))
    file.write_text(gather_notices([launcher, *_system_notices(system_libraries)]), "utf-8")


def _system_notices(libraries: Iterable[Path]) -> Iterator[tuple[str, str]]:
    for library in sorted(libraries):
        if is_debian_like():
            package = run("dpkg-query", "--search", f"*/{library.name}", capture=True).partition(":")[0]
            yield package, Path("/usr/share/doc", package, "copyright").read_text("utf-8")
        else:
            yield library.name, "Copied unchanged from the Linux distribution this was built on, which has its licence."
