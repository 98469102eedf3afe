"""Turns the sources into one file of distinct sentences for each genre."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from formats import paragraphs_of, plain
from sources import Source, all_sources, fetch, files_of
from tokens import CODE, is_word, sentences_of

LONGEST_SENTENCE = 64
# No one project's habits should weigh much.
MOST_TOKENS_OF_A_SOURCE = 6_000_000
# Generated references repeat a sentence with other names in it.
MOST_SENTENCES_WITH_ONE_END = 3
END_WORDS = 7

_SMALL_WORDS = frozenset(
    "the a an of to and is are was were be for that this with it if not or by on as from we you "
    "i he she they can will have has had when which at but his her my all".split()
)


def _is_english_prose(tokens: list[str]) -> bool:
    if not 4 <= len(tokens) <= LONGEST_SENTENCE:
        return False
    words = [token.lower() for token in tokens if is_word(token)]
    return (
        len(words) >= max(4, 0.6 * len(tokens))
        and sum(word in _SMALL_WORDS for word in words) >= 0.13 * len(words)
        and tokens.count(CODE) <= 0.25 * len(tokens)
        and sum(map(str.islower, tokens)) >= 0.5 * len(words)
    )


def _sentences_in(source: Source, downloads: Path) -> Iterator[str]:
    seen_paragraphs: set[int] = set()
    count = 0
    for path, read in files_of(fetch(source, downloads)):
        for paragraph in paragraphs_of(path, read):
            if len(paragraph) < 16 or hash(paragraph) in seen_paragraphs:
                continue
            seen_paragraphs.add(hash(paragraph))
            for tokens in filter(_is_english_prose, sentences_of(paragraph)):
                count += len(tokens)
                yield " ".join(tokens)
        if count > MOST_TOKENS_OF_A_SOURCE and source.genre != "general":
            return


def extract(source: Source, scratch: Path) -> Path:
    path = scratch / "extracted" / f"{source.name}.txt"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        sentences = dict.fromkeys(_sentences_in(source, scratch / "downloads"))
        path.write_text("".join(f"{sentence}\n" for sentence in sentences))
    return path


def _ends(sentence: str) -> tuple[int, int]:
    """Hashes of the first and last words. A sentence with one word changed keeps one of them."""
    words = re.findall(r"[a-z']+", sentence.lower())
    return hash(tuple(words[:END_WORDS])), hash(tuple(words[-END_WORDS:]))


def _held_out_ends(folder: Path) -> set[int]:
    paragraphs: list[str] = []
    for path in filter(Path.is_file, folder.rglob("*")):
        text = path.read_text()
        paragraphs += re.split("[\t\n]", text) if path.suffix == ".tsv" else plain(text)
    sentences = (" ".join(tokens) for text in paragraphs for tokens in sentences_of(text))
    return {end for sentence in sentences for end in _ends(sentence)}


def _fresh(sentences: Iterable[str], seen: set[int], end_counts: Counter[int]) -> Iterator[str]:
    for sentence in sentences:
        key = hash(sentence.lower().rstrip(" .:"))
        first, last = _ends(sentence)
        if key in seen or max(end_counts[first], end_counts[last]) >= MOST_SENTENCES_WITH_ONE_END:
            continue
        seen.add(key)
        end_counts[first] += 1
        end_counts[last] += 1
        yield sentence


def build(scratch: Path, held_out: Path) -> None:
    """Leaves out every sentence that begins or ends as one under `held_out` does."""
    banned = _held_out_ends(held_out)
    end_counts = Counter(dict.fromkeys(banned, MOST_SENTENCES_WITH_ONE_END))
    seen: set[int] = set()
    genres: defaultdict[str, list[str]] = defaultdict(list)
    for source in all_sources():
        if source.genre == "-":
            continue
        sentences = extract(source, scratch).read_text().splitlines()
        genres[source.genre] += _fresh(sentences, seen, end_counts)
    (scratch / "corpus").mkdir(exist_ok=True)
    for genre, sentences in genres.items():
        (scratch / "corpus" / f"{genre}.txt").write_text("\n".join(sentences) + "\n")
