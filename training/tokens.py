"""Cuts plain text into the sentences and tokens that the network reads.

`Sources/Grammar/Sentences` does the same for users. Keep the two alike.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

CODE = "`"
NUMBER = "0"
DASH = "—"
QUOTE = '"'
MARKS = (CODE, NUMBER, DASH, QUOTE, *".,;:?!()-/'")

_TYPOGRAPHY = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "…": ".", "\xa0": " "})
_CODE_SPAN = re.compile(r"(?::[\w:]+:)?(`+)[^`]{1,200}\1_*|\$[^$\s][^$]{0,200}\$")
_DASH = re.compile(r"[—–]|(?<=[\w,;.!?\"'])---?(?=[\w\"' ])| --?-? ")
_CHUNK = re.compile(r"""([("'\[*_]*)(.*?)([)"'\]*_.,;:?!]*)""", re.DOTALL)
_WORD = r"(?:[A-Z]?[a-zà-ÿ]+|[A-Z]+s?)(?:'[a-z]+)?"
_NUMBER = r"[$£€]?\d[\d.,:]*(?:%|s|st|nd|rd|th)?"
_COMPOUND = re.compile(f"(?:{_WORD}|{_NUMBER})(?:[-/](?:{_WORD}|{_NUMBER}))*")
_ABBREVIATIONS = frozenset(["e.g", "i.e", "mr", "mrs", "ms", "dr", "st", "vs", "cf"])


def is_word(token: str) -> bool:
    return token[0].isalpha()


def _marks(text: str) -> list[str]:
    marks: list[str] = []
    for character in text:
        mark = QUOTE if character == "'" else character
        if mark not in "[]*_" and marks[-1:] != [mark]:
            marks.append(mark)
    return marks


@lru_cache(maxsize=1 << 19)
def _tokens_of_chunk(chunk: str) -> tuple[str, ...]:
    match = _CHUNK.fullmatch(chunk)
    assert match is not None
    before, core, after = match.groups()
    if core.lower() in _ABBREVIATIONS:
        middle, after = [core], after.removeprefix(".")
    elif core in ("", DASH):
        middle = list(core)
    elif _COMPOUND.fullmatch(core) and not after.startswith("_"):
        parts = re.split("([-/])", core)
        middle = [part if is_word(part) or part in "-/" else NUMBER for part in parts]
        if core.endswith("s") and after.startswith("'") and "'" not in before:
            middle, after = [*middle, "'"], after[1:]
    else:
        middle = [CODE]
        after = after.replace(")", "", max(0, core.count("(") - core.count(")")))
    return (*_marks(before), *middle, *_marks(after))


def tokens_of(paragraph: str) -> list[str]:
    text = _DASH.sub(f" {DASH} ", _CODE_SPAN.sub(CODE, paragraph.translate(_TYPOGRAPHY)))
    tokens: list[str] = []
    for chunk in text.split():
        for token in _tokens_of_chunk(chunk):
            if token != CODE or tokens[-1:] != [CODE]:
                tokens.append(token)
    return tokens


def sentences_of(paragraph: str) -> Iterator[list[str]]:
    """A sentence ends at a stop, and any closing marks, before a capital or code."""
    tokens = tokens_of(paragraph)
    start = 0
    for stop in [index for index, token in enumerate(tokens) if token in ".?!"]:
        end = stop + 1
        is_quoting = tokens[start:end].count(QUOTE) % 2 == 1
        if end < len(tokens) and (tokens[end] == ")" or tokens[end] == QUOTE and is_quoting):
            end += 1
        following = next((token for token in tokens[end : end + 2] if token not in '"('), "")
        if following[:1].isupper() or following == CODE:
            yield tokens[start:end]
            start = end
    if start < len(tokens):
        yield tokens[start:]
