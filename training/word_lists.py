"""Which words exist, by SCOWL, and the sets of `data/word-sets.txt`."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

from sources import all_sources, fetch, files_of

# SCOWL's size for a spelling checker's dictionary, and for the words that everyone knows.
USUAL_SIZE, COMMON_SIZE = 60, 35


class WordLists(NamedTuple):
    usual: set[str]
    common: set[str]
    # Spellings that some nations or writers use and others do not.
    variants: set[str]


def word_lists(scratch: Path) -> WordLists:
    lists = WordLists(set(), set(), set())
    source = next(source for source in all_sources() if source.name == "scowl")
    for path, read in files_of(fetch(source, scratch / "downloads")):
        found = re.search(r"/(\w+)-(?:words|contractions)\.(\d+)$", path)
        if found and int(found[2]) <= USUAL_SIZE:
            words = re.findall(r"^[a-z']+$", read().decode("latin-1").lower(), re.M)
            lists.usual.update(words)
            if found[1] != "english":
                lists.variants.update(words)
            if int(found[2]) <= COMMON_SIZE:
                lists.common.update(words)
    return lists


def word_sets() -> dict[str, list[list[str]]]:
    sections: dict[str, list[list[str]]] = {}
    for line in (Path(__file__).parent.parent / "data/word-sets.txt").read_text().splitlines():
        if line.startswith("["):
            sets = sections[line.strip("[]")] = []
        elif line and not line.startswith("#"):
            sets.append(line.split())
    return sections
