"""Trains the gate: a tiny network that sees four tokens, and says where a mistake may be."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from batches import corpus_files, encoded
from mistakes import Mistake
from tables import Array, floats, folded_hash, hash_table
from vocabulary import BOUNDARY, CASES, Vocabulary

ROWS, UNITS, WINDOW = 3072, 32, 4
SLOTS = 1 << 13
# The rows for what lies between two words, as in `Sources/Grammar/Model/Gate.swift`.
SENTENCE, PUNCTUATION, HYPHEN, OTHER = range(4)
FIRST_WORD_ROW = 4
# The shares of words that pass. They set how fast `check` is, in prose and in comments.
PASSING_SHARES = (0.018, 0.001)
STEPS, RIGHT_IN_BATCH, WRONG_IN_BATCH = 16000, 6144, 2048
# Only the most suspect places matter, so right text weighs more than its share of a batch.
WEIGHT_OF_WRONG = 0.05


def _own_rows(vocabulary: Vocabulary) -> dict[int, int]:
    endings = range(vocabulary.first_ending, len(vocabulary.tokens))
    common = range(vocabulary.first_word, vocabulary.first_ending)
    own = [vocabulary.numbers["~"], *endings, *common]
    return dict(zip(own, range(FIRST_WORD_ROW, ROWS)))


def _gate_rows(vocabulary: Vocabulary) -> Array:
    """Common words have a row each. The others share the row of their ending."""
    rows = _own_rows(vocabulary)
    rows |= {vocabulary.numbers[mark]: PUNCTUATION for mark in ".?!,;:)"}
    rows |= {BOUNDARY: SENTENCE, vocabulary.numbers["-"]: HYPHEN}
    return np.array(
        [
            rows.get(
                number, rows[vocabulary.ending(token)] if number >= vocabulary.first_word else OTHER
            )
            for number, token in enumerate(vocabulary.tokens)
        ]
    )


def _stream(scratch: Path, vocabulary: Vocabulary, rows: Array) -> Array:
    """The corpus as the gate sees it: each run of marks is one token, and sentences are apart."""
    numbers = np.concatenate(
        [
            np.pad(codes // CASES, ((0, 0), (2, 1)), constant_values=BOUNDARY)
            .ravel()
            .astype(np.uint16)
            for path in corpus_files(scratch)
            for codes in encoded(path, vocabulary).values()
        ]
    )
    is_word = (rows >= FIRST_WORD_ROW)[numbers]
    numbers = numbers[is_word | np.roll(is_word, 1) | (numbers == BOUNDARY)]
    ends = (rows < FIRST_WORD_ROW)[numbers] & (np.roll(numbers, -1) == BOUNDARY)
    return np.pad(np.where(ends, BOUNDARY, numbers), 3)


class _Examples:
    """Windows of right text, and windows in whose third place a mistake was made."""

    def __init__(self, scratch: Path, vocabulary: Vocabulary, rates: Mapping[Mistake, float]):
        self._random = np.random.default_rng(0)
        rows = _gate_rows(vocabulary)
        numbers = _stream(scratch, vocabulary, rows)
        self._rows = rows.astype(np.int16)[numbers]
        self._words = np.flatnonzero(self._rows >= FIRST_WORD_ROW)
        self._by_number = np.argsort(numbers, kind="stable")
        counts = np.bincount(numbers, minlength=len(rows))
        # The gate sees neither capitals nor pairs of words.
        mistakes = [m for m in rates if " " not in m.meant and m.meant == m.meant.lower()]
        meant = np.array([vocabulary.number(m.meant) if m.meant else -1 for m in mistakes])
        self._is_extra = meant < 0
        self._starts, self._counts = (np.cumsum(counts) - counts)[meant], counts[meant]
        written = [[rows[vocabulary.number(word)] for word in m.written.split()] for m in mistakes]
        self._written = np.array([[-1, -1, *own][-2:] for own in written])
        occasions = np.where(self._is_extra, len(self._words), self._counts)
        self._bounds = np.cumsum(occasions * np.array([rates[m] for m in mistakes]))

    def _at(self, places: Array, *offsets: int) -> Array:
        return self._rows[places[:, None] + np.array(offsets)]

    def _anywhere(self, count: int) -> Array:
        return self._words[self._random.integers(len(self._words), size=count)]

    def right(self, count: int) -> Array:
        return self._at(self._anywhere(count), -2, -1, 0, 1)

    def wrong(self, count: int) -> Array:
        chosen = np.searchsorted(self._bounds, self._random.random(count) * self._bounds[-1])
        is_extra, (first, last) = self._is_extra[chosen], self._written[chosen].T
        own = self._by_number[self._starts[chosen] + self._random.integers(self._counts[chosen])]
        places = np.where(is_extra, self._anywhere(count), own)
        windows = self._at(places, -2, -1, 0, 1)
        windows[is_extra, 3] = windows[is_extra, 2]
        windows[first >= 0, 0] = windows[first >= 0, 1]
        windows[first >= 0, 1] = first[first >= 0]
        windows[:, 2] = last
        # A missing word shows at the next word, or at the one before if a mark comes next.
        has_next = self._rows[places + 1] >= FIRST_WORD_ROW
        shortened = np.where(
            has_next[:, None], self._at(places, -2, -1, 1, 2), self._at(places, -3, -2, -1, 1)
        )
        return np.where((last < 0)[:, None], shortened, windows)


def gate_sections(
    scratch: Path, vocabulary: Vocabulary, rates: Mapping[Mistake, float]
) -> list[Array]:
    torch.manual_seed(0)
    examples = _Examples(scratch, vocabulary, rates)
    rows = nn.Parameter(torch.randn(ROWS * WINDOW, UNITS) * 0.02)
    biases, shift = nn.Parameter(torch.zeros(UNITS)), nn.Parameter(torch.tensor(-3.0))
    signs = torch.tensor([1.0, -1.0]).repeat(UNITS // 2)

    def scores(windows: Array, rows: Tensor, biases: Tensor) -> Tensor:
        places = torch.from_numpy(windows).long() * WINDOW + torch.arange(WINDOW)
        return (nn.functional.embedding_bag(places, rows, mode="sum") + biases).relu() @ signs

    optimizer = torch.optim.AdamW([rows, biases, shift], weight_decay=0.02, fused=True)
    for step in range(STEPS):
        optimizer.param_groups[0]["lr"] = 0.008 * (1 - step / STEPS)
        windows = np.concatenate([examples.right(RIGHT_IN_BATCH), examples.wrong(WRONG_IN_BATCH)])
        right, wrong = (scores(windows, rows, biases) + shift).split(RIGHT_IN_BATCH)
        softplus = nn.functional.softplus
        optimizer.zero_grad()
        torch.autograd.backward(softplus(right).sum() + WEIGHT_OF_WRONG * softplus(-wrong).sum())
        optimizer.step()
    step_size = rows.detach().abs().flatten().quantile(0.9999) / 127
    whole_rows = (rows.detach() / step_size).round().clamp(-127, 127)
    whole_biases = (biases.detach() / step_size).round()
    right = scores(examples.right(1_000_000), whole_rows, whole_biases)
    wrong = scores(examples.wrong(100_000), whole_rows, whole_biases)
    thresholds = right.quantile(1 - torch.tensor(PASSING_SHARES)).ceil()
    print("The gate passes", *(f"{(wrong >= t).float().mean():.1%}" for t in thresholds))
    words = {row: vocabulary.tokens[number] for number, row in _own_rows(vocabulary).items()}
    return [
        hash_table({folded_hash(word) & ~0xFFF | row: word for row, word in words.items()}, SLOTS),
        floats(whole_rows).astype(np.int8),
        floats(whole_biases).astype(np.int16).reshape(-1, 2).T,
        floats(thresholds).astype(np.int32),
    ]
