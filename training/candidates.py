"""Runs `spellwright-proposals`, which lists the edits that the model considers."""

from __future__ import annotations

import subprocess
import tempfile
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple


class Candidate(NamedTuple):
    # The number of its file or sentence, and its bytes there.
    text: int
    start: int
    end: int
    fix: str
    rule: str
    passed_gate: bool
    score: float
    # An exact rule has an infinite score, and none of these.
    kind: int
    tokens: list[int]
    measures: list[float]

    def applied_to(self, text: str) -> str:
        data = text.encode()
        return data[: self.start].decode() + self.fix + data[self.end :].decode()


class Proposer(NamedTuple):
    program: Path
    tables: Path

    def in_files(self, paths: Sequence[Path]) -> Iterator[Candidate]:
        command = [self.program, self.tables, *paths]
        output = subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8")
        for line in output.stdout.splitlines():
            text, start, end, fix, rule, gate, score, kind, *rest = line.split("\t")
            tokens, measures = list(map(int, rest[:4])), list(map(float, rest[4:]))
            place = int(text), int(start), int(end)
            yield Candidate(
                *place, fix, rule, gate == "1", float(score), int(kind), tokens, measures
            )

    def in_sentences(self, sentences: Sequence[str]) -> Iterator[Candidate]:
        starts = [0, *accumulate(len(sentence.encode()) + 2 for sentence in sentences)]
        with tempfile.NamedTemporaryFile("w", suffix=".md") as file:
            file.write("\n\n".join(sentences) + "\n")
            file.flush()
            for found in self.in_files([Path(file.name)]):
                number = bisect_right(starts, found.start) - 1
                start, end = found.start - starts[number], found.end - starts[number]
                yield found._replace(text=number, start=start, end=end)
