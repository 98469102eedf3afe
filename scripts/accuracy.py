#!/usr/bin/env python3
"""The accuracy gate: accuracy.py SPELLWRIGHT [--record]

Checks the held-out corpus as published and with seeded typos, and compares the counts with
data/accuracy.json. Exits with 1 if one is worse by more than its margin, and with 2 if it could
not measure. --record saves the counts instead. docs/accuracy.md gives the method.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from pathlib import Path
from typing import Literal, NamedTuple, TypedDict

import corpus
import seeding
from corpus import Failure
from seeding import Place, Typo

BASELINE = corpus.ROOT / "data/accuracy.json"
DETAILS = corpus.ROOT / ".build/accuracy"


class Figure(TypedDict):
    """A recorded count. One that describes the corpus is better neither way, and must not move."""

    count: int
    better: Literal["lower", "higher", "neither"]
    margin: int


class Finding(NamedTuple):
    place: Place
    code: str
    word: str
    guesses: list[str]


class Checker(NamedTuple):
    program: Path
    cache: Path

    def run(self, folder: Path, *options: str) -> str:
        command = [str(self.program), "check", "--no-user-config", *options]
        environment = {**os.environ, "XDG_CACHE_HOME": str(self.cache)}
        environment.pop("DICPATH", None)
        result = subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", timeout=300
        )
        if result.returncode not in (0, 1):
            raise Failure(f"`{' '.join(command)}` exited with {result.returncode}\n{result.stderr}")
        return result.stdout

    def findings(self, folder: Path, *options: str) -> list[Finding]:
        return [
            Finding(Place(f["path"], f["line"], f["column"]), f["code"], f["word"], f["guesses"])
            for f in json.loads(self.run(folder, "--format", "json", *options))
        ]


def rejected_by_hunspell(words: set[str], language: str = "en_US") -> set[str]:
    command = ["hunspell", "-i", "utf-8", "-d", language, "-p", os.devnull, "-l"]
    text = "\n".join(sorted(words))
    return set(subprocess.check_output(command, input=text, encoding="utf-8").split())


def count_changes(patch: str) -> int:
    """The words that a patch replaces. A fix neither adds nor removes a line."""
    removed = re.findall(r"^-(?!-- a/)(.*)", patch, re.MULTILINE)
    added = re.findall(r"^\+(?!\+\+ b/)(.*)", patch, re.MULTILINE)
    return sum(
        max(1, end - start)
        for old, new in zip(removed, added, strict=True)
        for tag, start, end, _, _ in SequenceMatcher(None, old.split(), new.split()).get_opcodes()
        if tag != "equal"
    )


def save_details(name: str, rows: Iterable[tuple[Place, str]]) -> None:
    lines = (f"{path}:{line}:{column}: {text}\n" for (path, line, column), text in rows)
    (DETAILS / name).write_text("".join(lines), "utf-8")


def measure_quiet(checker: Checker, folder: Path) -> dict[str, int]:
    plain, strict = checker.findings(folder), checker.findings(folder, "--strict")
    patch = checker.run(folder, "--diff")
    save_details("reports.txt", ((f.place, f"{f.code}: {f.word}") for f in strict))
    (DETAILS / "changes.diff").write_text(patch, "utf-8")
    return {
        "false alarms": sum(finding.code != "grammar" for finding in plain),
        "false alarms with hints": sum(f.code not in ("grammar", "unlikely-word") for f in strict),
        "grammar reports": sum(finding.code == "grammar" for finding in plain),
        "unattended changes": count_changes(patch),
    }


def measure_recall(checker: Checker, folder: Path, typos: list[Typo]) -> dict[str, int]:
    guesses = {f.place: f.guesses[:1] for f in checker.findings(folder) if f.code == "misspelling"}
    caught = [typo for typo in typos if typo.place in guesses]
    missed = [typo for typo in typos if typo.place not in guesses]
    wrong = [typo for typo in caught if guesses[typo.place] != [typo.right]]
    save_details("missed.txt", ((t.place, f"{t.wrong} for {t.right}") for t in missed))
    save_details(
        "wrong-guesses.txt",
        ((t.place, f"{t.wrong} for {t.right} -> {''.join(guesses[t.place])}") for t in wrong),
    )
    return {
        "known misspellings seeded": sum(not typo.is_slip for typo in typos),
        "known misspellings caught": sum(not typo.is_slip for typo in caught),
        "slips seeded": sum(typo.is_slip for typo in typos),
        "slips caught": sum(typo.is_slip for typo in caught),
        "caught with the right first guess": len(caught) - len(wrong),
    }


def measure(program: Path) -> dict[str, int]:
    files = corpus.read()
    typos = seeding.choose(files, seeding.read_misspellings(), rejected_by_hunspell)
    DETAILS.mkdir(parents=True, exist_ok=True)
    # Outside the repository, whose settings and .gitignore would apply.
    with tempfile.TemporaryDirectory() as scratch:
        clean, seeded = Path(scratch, "clean"), Path(scratch, "seeded")
        corpus.write(files, clean)
        corpus.write(seeding.spoil(files, typos), seeded)
        checker = Checker(program, Path(scratch, "cache"))
        return {
            "lines": sum(text.count("\n") for text in files.values()),
            **measure_quiet(checker, clean),
            **measure_recall(checker, seeded, typos),
        }


def judge(count: int, figure: Figure) -> tuple[bool, str]:
    """Whether a count passes, and a remark on it."""
    rise = count - figure["count"]
    if abs(rise) <= figure["margin"]:
        return True, ""
    if figure["better"] == "neither":
        return False, "FAILED: the corpus or its typos changed"
    if (rise > 0) == (figure["better"] == "higher"):
        return True, "better: record it"
    return False, "FAILED: worse"


def compare(counts: Mapping[str, int], baseline: Mapping[str, Figure]) -> bool:
    print(f"{'':34}{'Now':>8}{'Recorded':>10}{'Margin':>8}")
    failures = 0
    for name, count in counts.items():
        figure = baseline[name]
        passes, remark = judge(count, figure)
        failures += not passes
        print(f"{name:34}{count:8}{figure['count']:10}{figure['margin']:8}  {remark}".rstrip())
    print(f"accuracy: {len(counts) - failures} passed, {failures} failed")
    return failures == 0


def record(counts: Mapping[str, int], baseline: Mapping[str, Figure]) -> None:
    rows = (
        f'  "{name}": {json.dumps({**baseline[name], "count": counts[name]})}' for name in counts
    )
    BASELINE.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")
    print(f"Recorded in {BASELINE.name}. Bring the figures in docs/accuracy.md up to date.")


def main(arguments: list[str]) -> int:
    if not arguments or arguments[0].startswith("-") or arguments[1:] not in ([], ["--record"]):
        raise Failure(__doc__)
    baseline: dict[str, Figure] = json.loads(BASELINE.read_text("utf-8"))
    counts = measure(Path(arguments[0]).resolve())
    if counts.keys() != baseline.keys():
        raise Failure(f"{BASELINE.name} must list exactly: {', '.join(counts)}")
    passes = compare(counts, baseline)
    if arguments[1:]:
        record(counts, baseline)
    elif not passes:
        print(f"The reports, changes, misses and wrong guesses are in {DETAILS}.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (Failure, ImportError, OSError, ValueError, subprocess.SubprocessError) as failure:
        print(f"Accuracy was not measured. {failure}", file=sys.stderr)
        sys.exit(2)
