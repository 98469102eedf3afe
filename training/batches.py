"""Serves the corpus as batches of sentences of one length, so that nothing is padded."""

from __future__ import annotations

from array import array
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from vocabulary import BOUNDARY, CASES, CUT, Vocabulary

Codes = NDArray[np.int32]

# General prose is scarce, so it is seen more often than the rest.
GENRE_WEIGHTS = {"general": 0.27, "mathematics": 0.05, "manuals": 0.36, "comments": 0.32}
TOKENS_IN_BATCH = 2048
# One sentence in this many is never trained on. They teach the judge.
RESERVED = 40
# The network also reads pieces: a sentence being typed, and the words round a place in a comment.
SHARE_OF_PIECES = 0.06


def corpus_files(scratch: Path) -> dict[Path, float]:
    return {scratch / "corpus" / f"{name}.txt": weight for name, weight in GENRE_WEIGHTS.items()}


def is_reserved(sentence: str) -> bool:
    return sum(sentence.encode()) % RESERVED == 0


def encoded(path: Path, vocabulary: Vocabulary) -> dict[int, Codes]:
    """The sentences to train on, by their length."""
    cache = path.with_suffix(".npz")
    if not cache.exists() or cache.stat().st_mtime < path.stat().st_mtime:
        by_length: dict[int, array[int]] = {}
        for sentence in path.read_text().splitlines():
            if not is_reserved(sentence):
                codes = vocabulary.encode(sentence.split())
                by_length.setdefault(len(codes), array("i")).extend(codes)
        np.savez(cache, *(np.array(codes).reshape(-1, n) for n, codes in by_length.items()))
    return {codes.shape[1]: codes for codes in np.load(cache).values()}


class Batches:
    def __init__(self, scratch: Path, vocabulary: Vocabulary, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        self._pools: dict[int, list[tuple[Codes, float]]] = {}
        for path, weight in corpus_files(scratch).items():
            by_length = encoded(path, vocabulary)
            size = sum(codes.size for codes in by_length.values())
            for length, codes in by_length.items():
                self._pools.setdefault(length, []).append((codes, weight * codes.size / size))
        self._queues: dict[tuple[int, int], NDArray[np.int64]] = {}

    def _take(self, length: int, pool: int, count: int) -> Codes:
        """No sentence comes again before all of its pool have come."""
        codes, _ = self._pools[length][pool]
        queue = self._queues.get((length, pool), np.zeros(0, np.int64))
        while len(queue) < count:
            queue = np.concatenate([queue, self._random.permutation(len(codes))])
        self._queues[length, pool] = queue[count:]
        return codes[queue[:count]]

    def next(self) -> Codes:
        """One column for each sentence, with an end mark above and below."""
        lengths = list(self._pools)
        shares = np.array([sum(share for _, share in self._pools[n]) for n in lengths])
        length = int(self._random.choice(lengths, p=shares / shares.sum()))
        shares = np.array([share for _, share in self._pools[length]])
        counts = self._random.multinomial(TOKENS_IN_BATCH // length, shares / shares.sum())
        rows = np.concatenate([self._take(length, *pair) for pair in enumerate(counts)])
        codes = np.pad(rows, ((0, 0), (1, 1)), constant_values=CASES * BOUNDARY).T
        if length >= 12 and self._random.random() < SHARE_OF_PIECES:
            middle = int(self._random.integers(4, length - 2))
            first, second = codes[: middle + 1].copy(), codes[middle:].copy()
            first[-1] = second[0] = CASES * CUT
            codes = first if len(first) > len(second) else second
        return np.ascontiguousarray(codes)
