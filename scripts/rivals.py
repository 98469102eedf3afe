#!/usr/bin/env python3
"""Compares five checkers on the Markdown of the accuracy gate: rivals.py SPELLWRIGHT

The others must be on the path, with Harper's command as `harper`.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

import accuracy
import corpus
import seeding

# Harper takes seconds for so much.
SIZE = 600_000

Checker = Callable[[Sequence[Path]], list[str]]


def output(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False).stdout


def spellwright(paths: Sequence[Path]) -> list[str]:
    with tempfile.TemporaryDirectory() as cache:
        found = accuracy.Checker(Path(sys.argv[1]), Path(cache)).findings(Path(), *map(str, paths))
    return [finding.word for finding in found if finding.code == "misspelling"]


def typos(paths: Sequence[Path]) -> list[str]:
    lines = output("typos", "--isolated", "--format=json", *paths).splitlines()
    return [report["typo"] for report in map(json.loads, lines) if "typo" in report]


def codespell(paths: Sequence[Path]) -> list[str]:
    return re.findall(r":\d+: (\S+) ==>", output("codespell", *paths))


def harper(paths: Sequence[Path]) -> list[str]:
    files = json.loads(output("harper", "lint", "--format", "json", *paths))
    lints = [lint for file in files for lint in file["lints"]]
    # A split or a joined word may be a seeded typo too.
    kinds = ("Spelling", "Typo", "BoundaryError")
    return [lint["matched_text"] for lint in lints if lint["kind"] in kinds]


def hunspell(paths: Sequence[Path]) -> list[str]:
    return output("hunspell", "-d", "en_US", "-i", "utf-8", "-l", *paths).split()


def sample() -> dict[str, str]:
    """Small files from all the projects, up to `SIZE`."""
    files: dict[str, str] = {}
    documents = [(path, text) for path, text in corpus.read().items() if path.endswith(".md")]
    for path, text in sorted(documents, key=lambda file: file[0][::-1]):
        if len(text) < SIZE // 20 and sum(map(len, files.values())) < SIZE:
            files[path] = text
    return files


def main() -> None:
    files = sample()
    seeds = seeding.choose(files, seeding.read_misspellings(), accuracy.rejected_by_hunspell)
    words = sum(len(text.split()) for text in files.values())
    print(f"{len(files)} files, {words} words, {len(seeds)} typos")
    print("checker\tcaught\treports per 1,000 words")
    checkers: list[Checker] = [spellwright, typos, codespell, harper, hunspell]
    with tempfile.TemporaryDirectory() as scratch:
        clean, seeded = Path(scratch, "clean"), Path(scratch, "seeded")
        corpus.write(files, clean)
        corpus.write(seeding.spoil(files, seeds), seeded)
        for checker in checkers:
            reported = set(checker([seeded / path for path in files]))
            caught = sum(seed.wrong in reported for seed in seeds) / len(seeds)
            alarms = len(checker([clean / path for path in files]))
            print(f"{checker.__name__}\t{caught:.0%}\t{1000 * alarms / words:.2f}")


if __name__ == "__main__":
    main()
