#!/usr/bin/env python3
"""Lay out the projects of data/held-out-corpus.json: corpus.py FOLDER [NAME...]

FOLDER must not exist. It gets the named projects, or all. Downloads are kept in .build/corpus.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
MANIFEST = ROOT / "data/held-out-corpus.json"
MINED = ROOT / "data/packages.tsv"
CACHE = ROOT / ".build/corpus"


class Failure(Exception):
    """Something other than the checker's accuracy went wrong."""


class Package(NamedTuple):
    registry: str
    name: str
    version: str

    @property
    def folder(self) -> Path:
        return CACHE / "-".join(self)


class Project(NamedTuple):
    name: str
    package: Package
    root: str
    include: list[str]
    exclude: list[str]


def run(command: list[str], folder: Path) -> None:
    try:
        result = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=600)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Failure(str(error)) from error
    if result.returncode != 0:
        raise Failure(f"`{' '.join(command)}` failed:\n{result.stderr.strip()}")


def download(package: Package) -> None:
    """Unpacks a package into the cache. Its folder appears whole or not at all."""
    registry, name, version = package
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        draft = Path(scratch)
        try:
            if registry == "debian":
                run(["apt-get", "download", f"{name}={version}"], draft)
                run(["dpkg-deb", "--extract", str(next(draft.iterdir())), "unpacked"], draft)
            else:
                # Only the source archive has the documents.
                pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--no-binary", name]
                run([*pip, f"{name}=={version}"], draft)
                archive = str(next(draft.iterdir()))
                (draft / "unpacked").mkdir()
                run(["tar", "--no-same-owner", "-xf", archive, "-C", "unpacked"], draft)
        except Failure as error:
            raise Failure(f"Cannot fetch {name} {version} from {registry}: {error}") from error
        (draft / "unpacked").rename(package.folder)


def fetch(packages: Collection[Package]) -> None:
    missing = [package for package in packages if not package.folder.is_dir()]
    if not missing:
        return
    print("Fetching", *(package.name for package in missing), file=sys.stderr)
    CACHE.mkdir(parents=True, exist_ok=True)
    if os.geteuid() == 0 and any(package.registry == "debian" for package in missing):
        # A new machine has no package lists.
        run(["apt-get", "-qq", "update"], CACHE)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(download, missing))


def projects() -> list[Project]:
    listed = [
        Project(
            entry["name"],
            Package(entry["registry"], entry["package"], entry["version"]),
            entry["root"],
            entry["include"],
            entry["exclude"],
        )
        for entry in json.loads(MANIFEST.read_text("utf-8"))
    ]
    rows = [line.lower().split("\t") for line in MINED.read_text("utf-8").splitlines()]
    mined = {name for row in rows for name in (row[0], row[-1])}
    for project in listed:
        if mined & {project.name.lower(), project.package.name.lower()}:
            raise Failure(f"{project.name} is in {MINED.name}, so it is not held out.")
    return listed


def texts(project: Project) -> dict[str, str]:
    """The project's chosen files, by their path in the corpus."""
    root = project.package.folder / project.root
    paths: set[Path] = set()
    for pattern in project.include:
        paths.update(path for path in root.glob(pattern) if path.is_file())
    for pattern in project.exclude:
        paths.difference_update(root.glob(pattern))
    if not paths:
        raise Failure(f"{project.name} has no matching files in {root}.")
    return {
        f"{project.name}/{path.relative_to(root)}": path.read_text("utf-8")
        for path in sorted(paths)
    }


def read(names: Collection[str] = ()) -> dict[str, str]:
    """The files of the named projects, or of all."""
    chosen = [project for project in projects() if not names or project.name in names]
    if unknown := set(names) - {project.name for project in chosen}:
        raise Failure(f"Not in {MANIFEST.name}: {', '.join(sorted(unknown))}")
    fetch([project.package for project in chosen])
    return {path: text for project in chosen for path, text in texts(project).items()}


def write(files: dict[str, str], folder: Path) -> None:
    folder.mkdir(parents=True)
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    try:
        write(read(sys.argv[2:]), Path(sys.argv[1]))
    except (Failure, OSError) as failure:
        sys.exit(str(failure))
