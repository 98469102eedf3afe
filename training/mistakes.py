"""Lists the mistakes that the model looks for."""

from __future__ import annotations

import string
from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from tokens import is_word
from vocabulary import Vocabulary
from word_lists import WordLists, word_sets

# As in `Sources/Grammar/Proposals/MistakeKind.swift`.
KINDS = (
    "missing extra confusion droppedLetter addedLetter changedLetter swappedLetters smallWord "
    "droppedS addedS droppedEd addedEd verbForm agreement adverb apostrophe capital joined split"
).split()
# A word outside the dictionary is a term if it is this common. No typo is.
SHARE_OF_A_TERM = 3e-6
# The network knows too little of rarer words to propose them for a word that it lacks.
SHARE_TO_REPLACE_UNKNOWN = 3e-6


class Mistake(NamedTuple):
    """Each side is nothing, a word, or two words."""

    written: str
    meant: str


def _with_ending(stem: str, ending: str) -> set[str]:
    forms = {stem + ending}
    if stem.endswith("y") and ending != "ing":
        forms.add(stem[:-1] + {"s": "ies", "ed": "ied", "ly": "ily"}[ending])
    if ending == "s" and stem.endswith(("s", "x", "z", "ch", "sh", "o")):
        forms.add(stem + "es")
    if ending in ("ed", "ing"):
        forms.add(stem[:-1] + ending if stem.endswith("e") else stem + stem[-1] + ending)
    if ending == "ly" and stem.endswith(("le", "ic")):
        forms.add(stem[:-1] + "y" if stem.endswith("le") else stem + "ally")
    return forms


def _wrong_forms(stem: str, real: set[str]) -> Iterator[tuple[Mistake, str]]:
    forms = {ending: _with_ending(stem, ending) & real for ending in ("s", "ed", "ing", "ly")}
    for ending, dropped, added in (
        ("s", "droppedS", "addedS"),
        ("ed", "droppedEd", "addedEd"),
        ("ing", "verbForm", "verbForm"),
        ("ly", "adverb", "adverb"),
    ):
        for form in forms[ending]:
            yield Mistake(stem, form), dropped
            yield Mistake(form, stem), added
    for first, second in permutations(("s", "ed", "ing"), 2):
        yield from ((Mistake(a, b), "verbForm") for a in forms[first] for b in forms[second])


def _typos(word: str) -> Iterator[tuple[str, str]]:
    for index in range(len(word) + 1):
        head, tail = word[:index], word[index:]
        yield head + tail[1:], "droppedLetter"
        yield head + tail[1:2] + tail[:1] + tail[2:], "swappedLetters"
        for letter in string.ascii_lowercase:
            yield head + letter + tail, "addedLetter"
            yield head + letter + tail[1:], "changedLetter"


def _listed() -> Iterator[tuple[Mistake, str]]:
    sets = word_sets()
    for section in ("everyday", "agreement", "confusion", "verbForm", "smallWord"):
        kind = "confusion" if section == "everyday" else section
        for words in sets[section]:
            yield from ((Mistake(*pair), kind) for pair in permutations(words, 2))
    yield from ((Mistake("", word), "missing") for words in sets["missing"] for word in words)
    yield from ((Mistake(word, ""), "extra") for words in sets["extra"] for word in words)
    yield from ((Mistake("".join(parts), " ".join(parts)), "joined") for parts in sets["joined"])
    yield Mistake("i", "I"), "capital"
    yield Mistake("im", "i'm"), "apostrophe"


def notorious() -> list[Mistake]:
    pairs = (pair for line in word_sets()["notorious"] for pair in line)
    return [Mistake(*pair.replace("_", " ").split(">")) for pair in pairs]


def all_mistakes(vocabulary: Vocabulary, lists: WordLists) -> dict[Mistake, str]:
    """With the kind of each. Where several kinds would fit, the first found is taken."""
    shares = dict(zip(vocabulary.tokens, vocabulary.shares))
    terms = {
        word
        for word, share, capitals in zip(shares, vocabulary.shares, vocabulary.capital_shares)
        if is_word(word) and len(word) > 3 and share > SHARE_OF_A_TERM and capitals < 0.5
    }
    real = {word for word in lists.usual if len(word) > 1} | terms | {"a"}
    answers = [word for word in shares if word in real]
    found: dict[Mistake, str] = {}

    def add(mistake: Mistake, kind: str) -> None:
        written, meant = mistake
        least = 0 if written in shares or kind == "split" else SHARE_TO_REPLACE_UNKNOWN
        if written != meant and shares.get(meant, 0) > least:
            found.setdefault(mistake, kind)

    for mistake, kind in _listed():
        if all(word in shares for word in mistake.meant.lower().split()):
            found.setdefault(mistake, kind)
    for word in answers:
        if (plain := word.replace("'", "")) != word and plain in real:
            add(Mistake(plain, word), "apostrophe")
            add(Mistake(word, plain), "apostrophe")
    for stem in sorted(real):
        for mistake, kind in _wrong_forms(stem, real) if len(stem) > 2 else ():
            add(mistake, kind)
    for word in answers:
        for typo, kind in _typos(word):
            is_variant = word in lists.variants and typo in lists.variants
            if typo in real and not is_variant and "'" not in word:
                add(Mistake(typo, word), kind)
        for cut in range(2, len(word) - 1):
            if all(part in lists.common and part in shares for part in (word[:cut], word[cut:])):
                add(Mistake(f"{word[:cut]} {word[cut:]}", word), "split")
    for mistake in notorious():
        add(mistake, "split" if " " in mistake.written else "confusion")
    # The first has an exact rule. The others are a writer's choice.
    for pair in (
        "a,an",
        "can not,cannot",
        "toward,towards",
        "afterward,afterwards",
        "indexes,indices",
    ):
        for sides in permutations(pair.split(",")):
            found.pop(Mistake(*sides), None)
    return found
