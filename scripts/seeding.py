"""Spoils words in the prose of a corpus, with no help from Spellwright or its data."""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib import resources
from typing import NamedTuple

SEED = 1
WORDS_PER_TYPO = 50
KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")

# Five plain words in a row are next to never code.
SENTENCE = re.compile(r"(?:\b[A-Za-z][a-z']*,? ){4}[a-z]+")
COMMENT = re.compile(r"\s*(?://|/\*|\* )")
FENCE = re.compile(r"[\s/!*]*(?:```|~~~)")
CODE_SPAN = re.compile(r"(`+).*?(?:\1|$)")
WORD = re.compile(r"(?<![^ ])[A-Za-z][a-z]{3,}(?=[.,;:!?]?(?: |$))")


class Place(NamedTuple):
    """Lines and columns count from 1, as in the checker's reports."""

    path: str
    line: int
    column: int


class Typo(NamedTuple):
    place: Place
    wrong: str
    right: str
    is_slip: bool


def prose_lines(path: str, text: str) -> Iterator[tuple[int, str]]:
    """The numbered lines of documents, comments and docstrings that read as a sentence."""
    is_document, is_python = path.endswith((".md", ".rst")), path.endswith(".py")
    in_fence = in_docstring = False
    for number, line in enumerate(text.split("\n"), 1):
        if FENCE.match(line) and not path.endswith(".rst"):
            in_fence = not in_fence
        if is_python:
            is_prose = in_docstring or line.lstrip().startswith(("#", '"""'))
            in_docstring ^= line.count('"""') % 2 == 1
        else:
            # What a document indents is mostly an example.
            is_prose = not line.startswith("    ") if is_document else bool(COMMENT.match(line))
        if is_prose and not in_fence and SENTENCE.search(line):
            yield number, line


def slip(word: str, chance: random.Random) -> str:
    """Drops or doubles a letter, swaps it with the next, or hits the key beside it."""
    index = chance.randrange(len(word))
    before, letter, after = word[:index], word[index], word[index + 1 :]
    row = next(row for row in KEYBOARD if letter in row)
    beside = chance.choice([key for key in row if abs(row.index(key) - row.index(letter)) == 1])
    return before + chance.choice(
        [after, letter * 2 + after, after[:1] + letter + after[1:], beside + after]
    )


def read_misspellings() -> dict[str, list[str]]:
    """Each word's misspellings, from those of codespell's lines that have one correction."""
    text = (resources.files("codespell_lib") / "data/dictionary.txt").read_text("utf-8")
    misspellings = defaultdict(list)
    for wrong, right in re.findall(r"^([a-z]+)->([a-z]+)$", text, re.MULTILINE):
        misspellings[right].append(wrong)
    return dict(misspellings)


def candidates(path: str, text: str, misspellings: Mapping[str, Sequence[str]]) -> Iterator[Typo]:
    # A generator for each file, so that a new project leaves the others' typos as they were.
    chance = random.Random(f"{SEED} {path}")
    for number, line in prose_lines(path, text):
        masked = CODE_SPAN.sub(lambda span: "`" * len(span[0]), line)
        words = list(WORD.finditer(masked))
        if chance.random() * WORDS_PER_TYPO >= len(words):
            continue
        word = chance.choice(words)
        right = word[0].lower()
        is_slip = chance.random() < 0.5 or right not in misspellings
        wrong = slip(right, chance) if is_slip else chance.choice(misspellings[right])
        if word[0].istitle():
            wrong = wrong.capitalize()
        yield Typo(Place(path, number, word.start() + 1), wrong, word[0], is_slip)


def choose(
    files: Mapping[str, str],
    misspellings: Mapping[str, Sequence[str]],
    rejected: Callable[[set[str]], set[str]],
) -> list[Typo]:
    """At most one typo in a line. Each turns a dictionary's word into a string that it rejects."""
    typos = [typo for path, text in files.items() for typo in candidates(path, text, misspellings)]
    unknown = rejected({word for typo in typos for word in (typo.wrong, typo.right)})
    return [typo for typo in typos if typo.wrong in unknown and typo.right not in unknown]


def spoil(files: Mapping[str, str], typos: Sequence[Typo]) -> dict[str, str]:
    lines = {path: text.split("\n") for path, text in files.items()}
    for (path, number, column), wrong, right, _ in typos:
        line = lines[path][number - 1]
        lines[path][number - 1] = line[: column - 1] + wrong + line[column - 1 + len(right) :]
    return {path: "\n".join(text) for path, text in lines.items()}
