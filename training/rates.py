"""Learns how often people make each mistake, from mistakes that they committed."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Mapping

import torch

from held_out import Row, common_ends
from mistakes import KINDS, Mistake, notorious
from tokens import tokens_of
from vocabulary import Vocabulary
from word_lists import word_sets

# A guess at text that nobody has proofread. It shifts all log rates alike.
TOKENS_FOR_EACH_MISTAKE = 1000
SHARE_OF_UNKNOWN_WORD = 2e-7
# A mistake's own count outweighs what its kind predicts once more than this many are expected.
PRIOR_COUNT = 0.6
# The rows are from technical writers. In informal text these are among the commonest mistakes.
EVERYDAY_RATE = 2e-3
# The rarer of two words that sound alike is misspelled more often: "lose" more than "to".
EVERYDAY_SHARE, HIGHEST_RATE = 4e-6, 0.03
# A notorious slip such as "untied" is so seldom meant that doubting it costs few false alarms.
SELDOM_MEANT_SHARE, RATE_OF_SELDOM_MEANT = 2e-6, 0.015
# Rarer ones would need more evidence than the network ever has.
LEAST_RATE = 1e-6


def _mistake_in(row: Row) -> Mistake:
    wrong, right = (tokens_of(text.lower()) for text in (row.wrong, row.right))
    head, tail = common_ends(wrong, right)
    return Mistake(*(" ".join(side[head : len(side) - tail]) for side in (wrong, right)))


def _features(mistake: Mistake, kind: str, written_share: float, meant_share: float) -> list[float]:
    is_typo = "Letter" in kind
    is_replacement = kind not in ("missing", "extra", "split", "joined")
    return [
        1,
        *(kind == other for other in KINDS),
        is_replacement * is_typo * (math.log(written_share) + 9) / 3,
        is_replacement * (not is_typo) * (math.log(written_share) + 9) / 3,
        is_replacement * is_typo * (math.log(meant_share) + 9) / 3,
        is_replacement * (not is_typo) * (math.log(meant_share) + 9) / 3,
        (kind == "extra") * (math.log(written_share) + 5),
        (kind == "split") * (math.log(meant_share) + 9) / 3,
        is_typo and mistake.written[0] != mistake.meant[0],
        is_typo and mistake.written[:-1] in (mistake.meant, mistake.meant[:-1], mistake.meant[:-2]),
    ]


def learn_rates(
    mistakes: Mapping[Mistake, str], rows: Iterable[Row], vocabulary: Vocabulary
) -> dict[Mistake, float]:
    """The chance of each, every time that its word is meant. For an extra word, at every gap."""
    shares = dict(zip(vocabulary.tokens, vocabulary.shares))

    def share(text: str) -> float:
        return math.prod(shares.get(word, SHARE_OF_UNKNOWN_WORD) for word in text.lower().split())

    seen = Counter(mistake for mistake in map(_mistake_in, rows) if mistake in mistakes)
    counts = torch.tensor([float(seen[mistake]) for mistake in mistakes])
    # Words that make a phrase meet far more often than by chance.
    chances = [share(m.meant) * (30 if " " in m.meant else 1) for m in mistakes]
    occasions = torch.tensor(chances) * seen.total() * TOKENS_FOR_EACH_MISTAKE
    features = torch.tensor(
        [_features(m, kind, share(m.written), share(m.meant)) for m, kind in mistakes.items()]
    )
    weights = torch.zeros(features.shape[1])
    weights[0] = -9
    # Newton's method for a Poisson regression, with a weak pull to zero.
    pull = torch.full_like(weights, 0.3).index_fill(0, torch.tensor(0), 0)
    for _ in range(60):
        expected = occasions * (features @ weights).exp()
        slope = features.T @ (counts - expected) - pull * weights
        curve = (features.T * expected) @ features + pull.diag()
        weights += torch.linalg.solve(curve, slope).clamp(-0.5, 0.5)
    learned = expected / occasions * (counts + PRIOR_COUNT) / (expected + PRIOR_COUNT)
    rates = dict(zip(mistakes, learned.clamp(max=HIGHEST_RATE).tolist()))
    everyday = [set(words) for words in word_sets()["everyday"] if "no" not in words]
    well_known = set(notorious())

    def is_seldom_meant(mistake: Mistake) -> bool:
        return share(mistake.written) < SELDOM_MEANT_SHARE

    for mistake, kind in mistakes.items():
        is_contraction = "'" in mistake.meant and not mistake.meant.endswith("'s")
        least = 0.0
        if mistake in well_known and kind != "split" and is_seldom_meant(mistake):
            least = RATE_OF_SELDOM_MEANT
        elif kind in ("capital", "joined") or (mistake in well_known and kind != "split"):
            least = EVERYDAY_RATE
        elif (
            mistake in well_known
            or (kind == "apostrophe" and is_contraction)
            or (kind == "confusion" and any(set(mistake) <= words for words in everyday))
        ):
            least = min(HIGHEST_RATE, max(EVERYDAY_RATE, EVERYDAY_SHARE / share(mistake.meant)))
        rates[mistake] = max(rates[mistake], least)
    return {mistake: rate for mistake, rate in rates.items() if rate >= LEAST_RATE}
