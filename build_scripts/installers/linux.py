"""The Linux installers: a portable archive and, on Debian or Ubuntu, a .deb."""

import os
import platform
import shutil
from pathlib import Path

from build_scripts.installers import HERE, WORK
from build_scripts.project import DIST, FILE_KIND, MEDIA_TYPE, PACKAGE, ROOT, SUFFIX, TITLE, VERSION, run, say
from build_scripts.system_packages import FONT_PACKAGE, is_debian_like

HOME = f"opt/{PACKAGE}"
ICON_THEME = "usr/share/icons/hicolor"
# For these two Debian would demand the build machine's version, which Qt does not need and Ubuntu 22.04 lacks.
ANY_VERSION = "libX11-xcb 1 libx11-xcb1\nlibzstd 1 libzstd1\n"
CONTROL = f"""\
Package: {PACKAGE}
Version: {VERSION}
Architecture: {{architecture}}
Maintainer: {{maintainer}}
Installed-Size: {{kibibytes}}
Depends: {{libraries}}, {FONT_PACKAGE} | fonts-liberation | fonts-noto-core, hicolor-icon-theme, shared-mime-info
Section: games
Priority: optional
Description: offline Game Master's desk for the tabletop RPG Gore Fest
 Generates encounters, tracks initiative and damage, works out the odds
 and prints sheets. An unofficial aid; Gore Fest is by Don Jolly.
"""
FILE_TYPE = f"""\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{MEDIA_TYPE}">
    <comment>{FILE_KIND}</comment>
    <sub-class-of type="application/json"/>
    <icon name="gorefest"/>
    <glob pattern="*{SUFFIX}"/>
  </mime-type>
</mime-info>
"""


def build() -> list[Path]:
    shutil.copy(WORK.notices, WORK.bundle)
    if not is_debian_like():
        say("No .deb: it can only be built on Debian or Ubuntu")
        return [_archive()]
    return [_archive(), _deb()]


def deb_file() -> Path:
    return DIST / f"{PACKAGE}_{VERSION}_{_architecture()}.deb"


def archive_file() -> Path:
    return DIST / f"{PACKAGE}-{VERSION}-linux-{platform.machine()}.tar.gz"


def maintainer() -> str:
    """Debian demands an address. Unless the builder gives theirs, it is one that can reach nobody."""
    name = os.environ.get("DEBFULLNAME") or f"The {TITLE} developers"
    return f"{name} <{os.environ.get('DEBEMAIL') or 'nobody@gorefest.invalid'}>"


def _archive() -> Path:
    name, archive = f"{PACKAGE}-{VERSION}", archive_file()
    say(f"Writing {archive.name}")
    neutral = ("--owner=0", "--group=0", "--mode=u+rwX,go=rX", f"--transform=s,^{WORK.bundle.name},{name},S")
    run("tar", "--create", "--gzip", "--file", archive, *neutral, WORK.bundle.name, cwd=WORK.bundle.parent)
    return archive


def _deb() -> Path:
    deb = deb_file()
    say(f"Writing {deb.name}")
    tree = WORK.root / "debian" / PACKAGE
    shutil.rmtree(tree.parent, ignore_errors=True)
    shutil.copytree(WORK.bundle, tree / HOME, symlinks=True)
    files = {
        "usr/share/applications/gorefest.desktop": HERE / "gorefest.desktop",
        f"usr/share/doc/{PACKAGE}/copyright": WORK.notices,
        f"{ICON_THEME}/scalable/apps/gorefest.svg": ROOT / "resources" / "icons" / "gorefest.svg",
        **{f"{ICON_THEME}/{size}x{size}/apps/gorefest.png": WORK.icons / f"{size}.png" for size in (32, 48, 128, 256)},
    }
    for destination, source in files.items():
        (tree / destination).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, tree / destination)
    (tree / "usr/share/mime/packages").mkdir(parents=True)
    (tree / "usr/share/mime/packages/gorefest.xml").write_text(FILE_TYPE, "utf-8")
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/gorefest").symlink_to(f"/{HOME}/gorefest")

    # No maintainer scripts: nothing runs on install or removal, so nothing can reach the GM's data.
    (tree / "DEBIAN").mkdir()
    kibibytes = run("du", "--summarize", "--apparent-size", "-k", tree, capture=True).split()[0]
    control = CONTROL.format(
        architecture=_architecture(), maintainer=maintainer(), kibibytes=kibibytes, libraries=_needed_packages(tree)
    )
    (tree / "DEBIAN/control").write_text(control, "utf-8")
    run("chmod", "-R", "u+rwX,go=rX", tree)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, deb)
    return deb


def _needed_packages(tree: Path) -> str:
    """Ask Debian's own tool which packages supply the libraries that the bundle links against and does not carry."""
    (tree.parent / "control").write_text(f"Source: {PACKAGE}\n\nPackage: {PACKAGE}\nArchitecture: any\n", "utf-8")
    (tree.parent / "shlibs.local").write_text(ANY_VERSION, "utf-8")
    binaries = [tree / HOME / "gorefest", *(file for file in (tree / HOME).rglob("*.so*") if not file.is_symlink())]
    options = ("-O", "--warnings=0", "--ignore-missing-info", f"-l{tree / HOME / '_internal'}")
    found = run("dpkg-shlibdeps", *options, *binaries, cwd=WORK.root, capture=True)
    return found.strip().removeprefix("shlibs:Depends=")


def _architecture() -> str:
    return run("dpkg", "--print-architecture", capture=True).strip()
