"""Measures recall against false alarms."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from candidates import Candidate, Proposer
from held_out import Row, common_ends, rows_in
from thresholds import false_alarms, genres_in, reports


class Span(NamedTuple):
    start: int
    end: int


def rows_in_context(part: Path) -> list[Row]:
    return [row for row in rows_in(part / "committed.tsv") if row.kind != "non-word"]


def wrong_then_right(rows: Sequence[Row]) -> list[str]:
    return [row.wrong for row in rows] + [row.right for row in rows]


def _count_near_change(text: str, other: str, found: Iterable[Span]) -> int:
    spans = [match.span() for match in re.finditer(r"\S+", text)]
    head, tail = common_ends(text.split(), other.split())
    window = spans[max(0, head - 1) : len(spans) - tail + 1]
    return sum(span.start <= window[-1][1] and span.end >= window[0][0] for span in found)


def recall(rows: Sequence[Row], found: Mapping[int, Sequence[Span]]) -> float:
    """`found` has the characters reported in each of `wrong_then_right(rows)`."""
    return sum(
        _count_near_change(row.wrong, row.right, found.get(number, []))
        > _count_near_change(row.right, row.wrong, found.get(number + len(rows), []))
        for number, row in enumerate(rows)
    ) / len(rows)


def print_curve(part: Path, proposer: Proposer, thresholds: Iterable[float]) -> None:
    """Without the gate, and with the exact rules."""
    rows, genres = rows_in_context(part), genres_in(part / "edited", proposer)
    sentences = wrong_then_right(rows)
    candidates: defaultdict[int, list[Candidate]] = defaultdict(list)
    for candidate in proposer.in_sentences(sentences):
        candidates[candidate.text].append(candidate)

    def span(found: Candidate) -> Span:
        data = sentences[found.text].encode()
        return Span(len(data[: found.start].decode()), len(data[: found.end].decode()))

    print("threshold", "recall", "manual", "genres", sep="\t")
    for threshold in thresholds:
        found = {
            n: list(map(span, reports(own, threshold, False))) for n, own in candidates.items()
        }
        alarms = (f"{rate:.2f}" for rate in false_alarms(genres, threshold, gated=False))
        print(f"{threshold:.2f}", f"{recall(rows, found):.1%}", *alarms, sep="\t")
