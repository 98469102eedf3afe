"""Parts the committed mistakes and the edited books into those to tune on and those to measure."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class Row(NamedTuple):
    kind: str
    wrong: str
    right: str


def rows_in(path: Path) -> list[Row]:
    return [Row(*line.split("\t")) for line in path.read_text().splitlines()]


def common_ends(first: list[str], second: list[str]) -> tuple[int, int]:
    """How many words the two share at their start, and of the rest at their end."""
    head = len(os.path.commonprefix([first, second]))
    return head, len(os.path.commonprefix([first[head:][::-1], second[head:][::-1]]))


def books_in(edited: Path) -> Iterator[tuple[str, list[Path], int]]:
    """Each genre's name, its files, and the number of their words."""
    for folder in sorted(edited.iterdir()):
        paths = sorted(folder.iterdir())
        yield folder.name, paths, sum(len(path.read_text().split()) for path in paths)


def _halves(folder: Path) -> tuple[dict[str, str], dict[str, str]]:
    """Every other file, or each half of a genre's only file."""
    files = [(path.name, path.read_text()) for path in sorted(folder.iterdir())]
    if len(files) > 1:
        return dict(files[::2]), dict(files[1::2])
    name, text = files[0]
    middle = text.index("\n", len(text) // 2)
    return {name: text[:middle]}, {name: text[middle:]}


def split(english: Path, scratch: Path) -> None:
    """Fills `tuning` and `held-out`, each with a `committed.tsv` and an `edited` folder."""
    parts = scratch / "tuning", scratch / "held-out"
    for folder in (english / "edited").iterdir():
        for part, files in zip(parts, _halves(folder)):
            (part / "edited" / folder.name).mkdir(parents=True, exist_ok=True)
            for name, text in files.items():
                (part / "edited" / folder.name / name).write_text(text)
    # An exact rule finds repeats, and these rows have far more of them than most text has.
    rows = [row for row in rows_in(english / "committed.tsv") if row.kind != "repeated"]
    for part, is_held_out in zip(parts, (False, True)):
        own = [row for row in rows if (sum(row.right.encode()) % 3 == 0) == is_held_out]
        (part / "committed.tsv").write_text("".join("\t".join(row) + "\n" for row in own))
