"""Installs the wheel with each of Python's installers."""

import base64
import csv
import hashlib
import sys
import zipfile
from pathlib import Path

import pytest
from support import FINDING, INSTALLERS, as_user, built, on_bare_linux

PIP = [INSTALLERS / "pip", "--python", "environment/bin/python"]


def test_wheel_is_for_glibc_2_34():
    assert built("*.whl").name.endswith("-py3-none-manylinux_2_34_x86_64.whl")


def test_wheel_records_each_file():
    with zipfile.ZipFile(built("*.whl")) as archive:
        [record] = [name for name in archive.namelist() if name.endswith(".dist-info/RECORD")]
        rows = list(csv.reader(archive.read(record).decode().splitlines()))
        assert [row[0] for row in rows] == archive.namelist()
        for name, digest, size in rows[:-1]:
            content = archive.read(name)
            expected = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode()
            assert (digest + "=", int(size)) == (f"sha256={expected}", len(content))


def test_pip_installs_the_same_release_and_removes_it(home, release):
    as_user(home, sys.executable, "-m", "venv", "--without-pip", "environment")
    as_user(home, *PIP, "install", "--no-index", built("*.whl"))
    prefix = home / "environment"
    files = [path.relative_to(release) for path in filter(Path.is_file, release.rglob("*"))]
    for name in (name for name in files if not (release / name).is_symlink()):
        assert (prefix / name).read_bytes() == (release / name).read_bytes()
    assert "Ispell" in as_user(home, prefix / "bin/spellwright-ispell", "-vv")
    assert FINDING in on_bare_linux(home, prefix, "check", "a.md", status=1)
    as_user(home, *PIP, "uninstall", "--yes", "spellwright")
    assert [name for name in files if (prefix / name).exists()] == []


@pytest.mark.parametrize("installer", ["pipx", "uv tool"])
def test_wheel_as_a_tool(home, installer):
    name, *command = installer.split()
    as_user(
        home, INSTALLERS / name, *command, "install", "--python", sys.executable, built("*.whl")
    )
    program = home / ".local/bin/spellwright"
    assert program.read_bytes().startswith(b"\x7fELF")
    assert FINDING in as_user(home, program, "check", "a.md", status=1)
    assert f"en_US: {home}/" in as_user(home, program, "doctor")


def test_wheel_with_uvx(home):
    uvx = [INSTALLERS / "uvx", "--offline", "--python", sys.executable, "--from", built("*.whl")]
    assert FINDING in as_user(home, *uvx, "spellwright", "check", "a.md", status=1)
