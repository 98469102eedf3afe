"""Makes mistakes in right sentences, each as often as people make it."""

from __future__ import annotations

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from mistakes import Mistake
from tokens import CODE, NUMBER, QUOTE, is_word


def as_markdown(tokens: Sequence[str]) -> str:
    text = " ".join({CODE: "`x_y`", NUMBER: "12"}.get(token, token) for token in tokens)
    text = re.sub(f"{QUOTE} (.*?) {QUOTE}", r'"\1"', text)
    return re.sub(r" (?=[-/.,;:?!)]|'(?: |$))|(?<=[-/(]) ", "", text).lstrip("-")


class Seeder:
    def __init__(self, rates: Mapping[Mistake, float], boost: float) -> None:
        """Each mistake is made `boost` times as often as its rate says."""
        self._random = random.Random(0)
        self._by_meant: defaultdict[str, list[tuple[str, float]]] = defaultdict(list)
        for mistake, rate in rates.items():
            self._by_meant[mistake.meant.lower()].append((mistake.written, rate * boost))
        self._totals = {meant: sum(r for _, r in own) for meant, own in self._by_meant.items()}

    def _written_for(self, meant: str) -> list[str]:
        expected = self._totals.get(meant, 0)
        count = int(expected + self._random.random())
        if not count:
            return []
        words, rates = zip(*self._by_meant[meant])
        return list(dict.fromkeys(self._random.choices(words, rates, k=count)))

    def wrong_versions(self, tokens: list[str]) -> Iterator[list[str]]:
        """Each has one mistake."""
        for start, token in enumerate(tokens):
            if not is_word(token) or (start > 0 and token != "I" and not token.islower()):
                continue
            for end in range(start + (start == 0), min(len(tokens), start + 2) + 1):
                for written in self._written_for(" ".join(tokens[start:end]).lower()):
                    if end > start and token[0].isupper() and token != "I":
                        written = written.capitalize()
                    yield [*tokens[:start], *written.split(), *tokens[end:]]
