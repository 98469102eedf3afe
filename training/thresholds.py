"""Sets the judge's thresholds where false alarms in edited books stay within their limits."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from candidates import Candidate, Proposer
from held_out import books_in


class Alarms(NamedTuple):
    """False alarms for each 1,000 words."""

    manual: float
    mean_of_genres: float


# These leave room for other books than those that were tuned on.
SURE, LIKELY = Alarms(0.05, 0.09), Alarms(0.38, 0.68)
# In nats. Comments are full of names and clipped sentences.
EXTRA_FOR_COMMENTS = 0.3
# In bytes. Candidates nearer than this make one report.
REACH = 12


class Genre(NamedTuple):
    words: int
    candidates: list[Candidate]


def genres_in(books: Path, proposer: Proposer) -> dict[str, Genre]:
    return {
        name: Genre(words, list(proposer.in_files(paths))) for name, paths, words in books_in(books)
    }


def reports(candidates: Iterable[Candidate], threshold: float, gated: bool) -> list[Candidate]:
    kept: list[Candidate] = []
    passing = (c for c in candidates if c.score >= threshold and (c.passed_gate or not gated))
    for found in sorted(passing, key=lambda found: -found.score):
        if not any(c.text == found.text and abs(c.start - found.start) < REACH for c in kept):
            kept.append(found)
    return kept


def false_alarms(genres: Mapping[str, Genre], threshold: float, gated: bool) -> Alarms:
    rates = {
        name: 1000 * len(reports(genre.candidates, threshold, gated)) / genre.words
        for name, genre in genres.items()
    }
    return Alarms(rates["manual"], mean(rates.values()))


def _lowest_within(limit: Alarms, genres: Mapping[str, Genre], gated: bool) -> float:
    threshold = 8.0
    while all(a <= b for a, b in zip(false_alarms(genres, threshold - 0.02, gated), limit)):
        threshold -= 0.02
    return threshold


def thresholds(books: Path, proposer: Proposer) -> list[float]:
    """For a hint, for a sure finding in prose, and for one in a comment."""
    genres = genres_in(books, proposer)
    sure = _lowest_within(SURE, genres, gated=True)
    return [_lowest_within(LIKELY, genres, gated=False), sure, sure + EXTRA_FOR_COMMENTS]
