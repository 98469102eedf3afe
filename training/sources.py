"""Downloads the pinned packages of `sources.tsv`, and lists their files."""

from __future__ import annotations

import hashlib
import subprocess
import sys
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple


class Source(NamedTuple):
    name: str
    registry: str
    version: str
    sha256: str
    licence: str
    genre: str


def all_sources() -> list[Source]:
    lines = Path(__file__).with_name("sources.tsv").read_text().splitlines()
    return [Source(*line.split("\t")) for line in lines if not line.startswith("#")]


def _download_command(source: Source, folder: Path) -> list[str]:
    if source.registry == "debian":
        return ["apt-get", "download", f"{source.name}={source.version}"]
    if source.registry == "pypi":
        pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        return [*pip, f"{source.name}=={source.version}"]
    places = ["--root-prefix", str(folder), "--prefix", str(folder / "environment")]
    conda = ["micromamba", "create", "--yes", "--download-only", "--no-deps", *places]
    return [*conda, "--channel", "conda-forge", f"{source.name}={source.version}"]


def fetch(source: Source, downloads: Path) -> Path:
    """The package's archive, which is downloaded unless it is there."""
    folder = downloads / source.name
    if not folder.exists() or not any(folder.iterdir()):
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(_download_command(source, folder), cwd=folder, check=True)
    for pattern in ("*.deb", "*.whl", "*.tar.bz2"):
        for path in folder.rglob(pattern):
            with path.open("rb") as file:
                if hashlib.file_digest(file, "sha256").hexdigest() == source.sha256:
                    return path
    raise SystemExit(f"{folder} holds no archive with the checksum in sources.tsv")


def files_of(archive: Path) -> Iterator[tuple[str, Callable[[], bytes]]]:
    """Each file's path, and a way to read it that works until the next file is asked for."""
    if archive.suffix == ".whl":
        with zipfile.ZipFile(archive) as wheel:
            yield from ((name, partial(wheel.read, name)) for name in wheel.namelist())
        return
    unpack = ["dpkg-deb", "--fsys-tarfile"] if archive.suffix == ".deb" else ["bzip2", "-dc"]
    with (
        subprocess.Popen([*unpack, str(archive)], stdout=subprocess.PIPE) as process,
        tarfile.open(fileobj=process.stdout, mode="r|", bufsize=1 << 16) as tar,
    ):
        for member in tar:
            if member.isfile() and (file := tar.extractfile(member)):
                yield member.name, file.read
