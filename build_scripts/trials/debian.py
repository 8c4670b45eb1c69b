"""A minimal Debian in a folder, to be entered with chroot."""

import platform
import shutil
from functools import partial
from pathlib import Path

from build_scripts import system_packages
from build_scripts.project import BuildError, run
from build_scripts.trials import cached


def require_root() -> None:
    if not system_packages.is_root():
        raise BuildError("a chroot needs root.")


def copy_debian(suite: str, root: Path) -> None:
    """Make `root` a fresh system that can reach this one's package sources."""
    system_packages.install(system_packages.missing_programs({"debootstrap": "debootstrap"}))
    run("cp", "--archive", cached(f"{suite}-{platform.machine()}", partial(_bootstrap, suite)), root)
    for file in ("/etc/hosts", "/etc/resolv.conf"):
        shutil.copy(file, root / "etc")


def _bootstrap(suite: str, folder: Path) -> None:
    run("debootstrap", "--variant=minbase", suite, folder, capture=True)
    (folder / "dev/shm").chmod(0o1777)  # as on a booted system; the forecast's worker needs it
    (folder / "etc/dpkg/dpkg.cfg.d/throwaway").write_text("force-unsafe-io\n")
