"""Packs a bundled release (see packaging/stage) as a Python wheel.

The wheel has no Python in it. Installers put `bin`, `lib` and `share` side by side in their prefix,
as the tarball has them, so the command is the program itself.
"""

import argparse
import base64
import csv
import hashlib
import io
import platform
import re
import subprocess
import zipfile
from pathlib import Path

# A wheel cannot hold the link by which the program takes its other name.
ISPELL_LAUNCHER = b"""#!/bin/sh
exec "$(dirname "$(readlink -f "$0")")/spellwright" ispell "$@"
"""
METADATA = """\
Metadata-Version: 2.1
Name: spellwright
Version: {version}
Summary: Spelling language server and command-line checker
License: MIT; share/doc/spellwright has the licenses of the libraries and dictionaries
Description-Content-Type: text/markdown

Spellwright checks prose, comments and strings against Hunspell dictionaries, in any editor that
speaks the Language Server Protocol, and in CI. Start with `spellwright check`.
"""

WHEEL = """\
Wheel-Version: 1.0
Generator: spellwright
Root-Is-Purelib: false
Tag: {tag}
"""


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def compatibility_tag(release: Path) -> str:
    """Names the newest glibc that the release asks for, so that an older system refuses it."""
    binaries = [release / "bin/spellwright", *(release / "lib/spellwright").iterdir()]
    needs = re.findall(r"\bGLIBC_2\.(\d+)", output("objdump", "--private-headers", *binaries))
    return f"py3-none-manylinux_2_{max(map(int, needs))}_{platform.machine()}"


def place(path: Path) -> str:
    """Where a file of the release goes in the wheel's `.data` folder."""
    return f"scripts/{path.name}" if path.parts[0] == "bin" else f"data/{path}"


def record(contents: dict[str, bytes], own_name: str) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    for name, content in contents.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=")
        rows.writerow([name, f"sha256={digest.decode()}", len(content)])
    rows.writerow([own_name, "", ""])
    return text.getvalue().encode()


def build(release: Path, folder: Path) -> None:
    version = output(release / "bin/spellwright", "--version").split()[1]
    stem, tag = f"spellwright-{version}", compatibility_tag(release)
    contents = {
        f"{stem}.data/{place(path.relative_to(release))}": (
            ISPELL_LAUNCHER if path.is_symlink() else path.read_bytes()
        )
        for path in sorted(release.rglob("*"))
        if path.is_file()
    }
    info = f"{stem}.dist-info"
    contents[f"{info}/METADATA"] = METADATA.format(version=version).encode()
    contents[f"{info}/WHEEL"] = WHEEL.format(tag=tag).encode()
    contents[f"{info}/RECORD"] = record(contents, f"{info}/RECORD")
    with zipfile.ZipFile(folder / f"{stem}-{tag}.whl", "w") as archive:
        for name, content in contents.items():
            entry = zipfile.ZipInfo(name)
            is_program = name.startswith(f"{stem}.data/scripts/")
            entry.external_attr = (0o100755 if is_program else 0o100644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    build(arguments.release.resolve(), arguments.folder)
