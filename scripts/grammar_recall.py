#!/usr/bin/env python3
"""Measure the grammar rules: grammar_recall.py SPELLWRIGHT FOLDER

Prints the grammar reports on FOLDER, which holds well-edited projects, and then the share of
seeded mistakes that is reported. Grammar is turned on in comments and strings too.
"""

import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple

# Each kind's right words, and what a writer puts in their place.
SWAPS = {
    "repeated word": {word: f"{word} {word}" for word in ("the", "is", "of", "and", "will")},
    "a/an": {"a": "an", "an": "a"},
    "could of": {f"{verb} have": f"{verb} of" for verb in ("could", "should", "would", "must")},
    "its/it's": {"its": "it's", "it's": "its"},
    "their/there/they're": {"their": "there", "there": "their", "they're": "their"},
    "your/you're": {"your": "you're", "you're": "your"},
    "then/than": {"then": "than", "than": "then"},
    "lose/loose": {"lose": "loose", "loose": "lose"},
    "affect/effect": {"affect": "effect", "effect": "affect", "affects": "effects"},
    "to for too": {"too": "to"},
    "too for to": {"to": "too"},
    "form for from": {"from": "form"},
    "from for form": {"form": "from"},
}
SEEDS_PER_KIND = 300
SENTENCE = re.compile(r"(?:[a-z']+,? ){5}")
REPORT = re.compile(r"(.+?):(\d+):\d+: grammar: ")


class Place(NamedTuple):
    path: str
    line: int


def reports(spellwright: Path, folder: Path) -> list[str]:
    command = [str(spellwright), "check", "--no-user-config", "."]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if result.returncode > 1:
        sys.exit(result.stderr)
    return [line for line in result.stdout.splitlines() if REPORT.match(line)]


def places(lines: list[str]) -> set[Place]:
    matches = filter(None, map(REPORT.match, lines))
    return {Place(match[1].removeprefix("./"), int(match[2])) for match in matches}


def seed(files: dict[str, list[str]], taken: set[Place]) -> dict[Place, str]:
    """Makes at most one mistake in each line that reads as a sentence, and returns their kinds."""
    free = [
        Place(path, number)
        for path, lines in files.items()
        for number, line in enumerate(lines, 1)
        if SENTENCE.search(line) and Place(path, number) not in taken
    ]
    random.Random(0).shuffle(free)
    seeds: dict[Place, str] = {}
    for kind, swaps in SWAPS.items():
        target = re.compile(rf"(?<= )(?:{'|'.join(swaps)})(?=[ .,]|$)")
        goal = len(seeds) + SEEDS_PER_KIND
        for place in free:
            line = files[place.path][place.line - 1]
            if len(seeds) < goal and place not in seeds and (match := target.search(line)):
                wrong = line[: match.start()] + swaps[match[0]] + line[match.end() :]
                files[place.path][place.line - 1] = wrong
                seeds[place] = kind
    return seeds


def main(spellwright: Path, clean: Path) -> None:
    paths = sorted(path for path in clean.rglob("*") if path.is_file())
    files = {str(path.relative_to(clean)): path.read_text("utf-8").split("\n") for path in paths}
    with tempfile.TemporaryDirectory() as name:
        folder = shutil.copytree(clean, Path(name, "corpus"))
        (folder / ".spellwright.json").write_text('{"grammar": true}')
        on_clean = reports(spellwright, folder)
        seeds = seed(files, places(on_clean))
        for path, lines in files.items():
            (folder / path).write_text("\n".join(lines), "utf-8")
        found = places(reports(spellwright, folder))
    print(*on_clean, sep="\n")
    print(f"{len(on_clean)} reports on {sum(map(len, files.values()))} clean lines")
    caught = Counter(kind for place, kind in seeds.items() if place in found)
    for kind, count in Counter(seeds.values()).items():
        print(f"{kind}: {caught[kind]} of {count} ({100 * caught[kind] / count:.0f}%)")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]))
