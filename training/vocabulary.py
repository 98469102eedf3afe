"""The tokens that the network tells apart, and their numbers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from tokens import MARKS, is_word

SIZE = 30_000
UNKNOWN_ENDINGS = 400

# What stands beyond a sentence, and beyond a piece of one.
BOUNDARY, CUT = 0, 1
_UNKNOWN = "~"
_SPECIAL = ("<boundary>", "<cut>", _UNKNOWN, *MARKS)

LOWER, CAPITALIZED, UPPER = range(3)
# A token's code is its number times this, plus its letter case.
CASES = 4


def letter_case(token: str) -> int:
    if not token[0].isupper():
        return LOWER
    return UPPER if token[1:2].isupper() else CAPITALIZED


class Vocabulary:
    """A word that is not listed stands for all that end as it does, such as `~ing`."""

    def __init__(self, rows: Sequence[tuple[str, float, float]]) -> None:
        self.tokens = [token for token, _, _ in rows]
        self.shares = [share for _, share, _ in rows]
        # How often each has a capital in the middle of a sentence.
        self.capital_shares = [capitals for _, _, capitals in rows]
        self.numbers = {token: number for number, token in enumerate(self.tokens)}
        self.first_word = len(_SPECIAL)
        self.first_ending = len(rows) - UNKNOWN_ENDINGS
        self._code = lru_cache(maxsize=None)(self._uncached_code)

    def number(self, token: str) -> int:
        word = token.lower()
        return self.numbers[word] if word in self.numbers else self.ending(word)

    def ending(self, word: str) -> int:
        names = (_UNKNOWN + word[-3:], _UNKNOWN + word[-2:], _UNKNOWN + word[-1:], _UNKNOWN)
        return next(self.numbers[name] for name in names if name in self.numbers)

    def _uncached_code(self, token: str) -> int:
        return self.number(token) * CASES + letter_case(token)

    def encode(self, tokens: Sequence[str]) -> list[int]:
        codes = list(map(self._code, tokens))
        # The capital that starts a sentence says nothing of the word.
        if codes[0] % CASES == CAPITALIZED and self.capital_shares[codes[0] // CASES] < 0.5:
            codes[0] -= CAPITALIZED
        return codes

    def save(self, path: Path) -> None:
        rows = zip(self.tokens, self.shares, self.capital_shares)
        path.write_text("".join(f"{t}\t{share:.4g}\t{caps:.4f}\n" for t, share, caps in rows))

    @classmethod
    def load(cls, path: Path) -> Vocabulary:
        rows = (line.split("\t") for line in path.read_text().splitlines())
        return cls([(token, float(share), float(caps)) for token, share, caps in rows])

    @classmethod
    def learn(cls, texts: Mapping[Path, float]) -> Vocabulary:
        """`texts` gives each file of the corpus its weight."""
        shares, inner, capitals = _count(texts)
        words = sorted(filter(is_word, shares), key=lambda word: -shares[word])
        kept = SIZE - UNKNOWN_ENDINGS - len(_SPECIAL)
        endings = Counter(_UNKNOWN + word[-n:] for word in words[kept:] for n in (1, 2, 3))
        tokens = [*_SPECIAL, *words[:kept], *dict(endings.most_common(UNKNOWN_ENDINGS))]
        draft = cls([(token, 0, 0) for token in tokens])
        for word in words[kept:]:
            for table in (shares, inner, capitals):
                name = tokens[draft.number(word)]
                table[name] = table.get(name, 0) + table.get(word, 0)
        return cls(
            [
                (token, shares.get(token, 1e-9), capitals.get(token, 0) / (inner.get(token) or 1))
                for token in tokens
            ]
        )


def _count(texts: Mapping[Path, float]) -> list[dict[str, float]]:
    """Each token's share of the text: anywhere, after a word, and there with a capital."""
    tables: list[dict[str, float]] = [{}, {}, {}]
    for path, weight in texts.items():
        counts: Counter[str] = Counter()
        openers: Counter[str] = Counter()
        with path.open() as lines:
            for tokens in map(str.split, lines):
                counts.update(tokens)
                openers[tokens[0] if is_word(tokens[0]) else tokens[1]] += 1
        scale = weight / counts.total()
        for token, count in counts.items():
            inner = count - openers[token]
            word = token.lower()
            for table, part in zip(tables, (count, inner, inner * token[0].isupper())):
                table[word] = table.get(word, 0) + part * scale
    return tables
