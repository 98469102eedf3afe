"""Parts the committed mistakes and the edited books into those to tune on and those to measure."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple


class Row(NamedTuple):
    kind: str
    wrong: str
    right: str


def rows_in(path: Path) -> list[Row]:
    return [Row(*line.split("\t")) for line in path.read_text().splitlines()]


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
