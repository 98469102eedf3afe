"""Trains the judge, which tells mistakes that were seeded from the network's false alarms."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from batches import corpus_files, is_reserved
from candidates import Candidate, Proposer
from mistakes import KINDS, Mistake
from seeding import Seeder, as_markdown
from tables import Array, floats

# As in `Sources/Grammar/Model/Judge.swift`.
MEASURES, DISTINCT_TOKENS, ROLES = 33, 160, 4
# The weights of the bias, the margin and the log rate before training.
PRIOR = (2.0, 2.8, 2.8)
# Mistakes are seeded this many times as often as people make them, and then weighed down, so that
# the judge learns most where it must decide.
BOOST, WEIGHED_BOOST = 60, 6
# The corpus has mistakes of its own: about so many, where text that nobody proofread has one.
OWN_MISTAKES = {"general": 0.25, "mathematics": 0.8, "manuals": 0.6, "comments": 1.2}
EPOCHS, BATCH = 20, 512


class Examples(NamedTuple):
    measures: Tensor
    choices: Tensor
    is_seeded: Tensor
    # Of the true mistakes in its genre, the share that were not seeded.
    unmarked_share: Tensor


def inputs_of(candidates: Sequence[Candidate]) -> tuple[Tensor, Tensor]:
    tokens = torch.tensor([found.tokens for found in candidates]).clamp(max=DISTINCT_TOKENS - 1)
    kinds = torch.tensor([[found.kind] for found in candidates])
    choices = torch.cat([kinds, len(KINDS) + tokens + DISTINCT_TOKENS * torch.arange(ROLES)], 1)
    return torch.tensor([found.measures for found in candidates]), choices


class Judge(nn.Module):
    """It learns a correction to the odds that the network and the rate of the mistake give."""

    def __init__(self) -> None:
        super().__init__()
        self.corrections = nn.Parameter(torch.zeros(MEASURES))
        self.choices = nn.Parameter(torch.zeros(len(KINDS) + ROLES * DISTINCT_TOKENS))

    def _weights(self) -> Tensor:
        return self.corrections + nn.functional.pad(torch.tensor(PRIOR), (0, MEASURES - len(PRIOR)))

    def forward(self, measures: Tensor, choices: Tensor) -> Tensor:
        return measures @ self._weights() + self.choices[choices].sum(1)

    def sections(self, thresholds: Sequence[float]) -> list[Array]:
        parts = self._weights(), self.choices[: len(KINDS)], self.choices[len(KINDS) :]
        return [*map(floats, parts), np.array(thresholds, np.float32)]


def gather(scratch: Path, rates: Mapping[Mistake, float], proposer: Proposer) -> Examples:
    """From the sentences that the network has not seen."""
    seeder = Seeder(rates, BOOST)
    found: list[tuple[Candidate, bool, float]] = []
    for path in corpus_files(scratch):
        sentences = list(map(str.split, filter(is_reserved, path.read_text().splitlines())))
        right = list(map(as_markdown, sentences))
        pairs = [
            (as_markdown(wrong), text)
            for tokens, text in zip(sentences, right)
            for wrong in seeder.wrong_versions(tokens)
        ]
        unmarked = OWN_MISTAKES[path.stem] / (OWN_MISTAKES[path.stem] + WEIGHED_BOOST)
        found += [(c, False, unmarked) for c in proposer.in_sentences(right) if c.measures]
        for candidate in proposer.in_sentences([wrong for wrong, _ in pairs]):
            wrong, text = pairs[candidate.text]
            if candidate.measures and candidate.applied_to(wrong) == text:
                found.append((candidate, True, unmarked))
    candidates, is_seeded, shares = zip(*found)
    return Examples(*inputs_of(candidates), torch.tensor(is_seeded), torch.tensor(shares))


def fit_judge(examples: Examples) -> Judge:
    torch.manual_seed(0)
    judge = Judge()
    optimizer = torch.optim.AdamW(judge.parameters(), weight_decay=0.1, fused=True)
    batches = [b for _ in range(EPOCHS) for b in torch.randperm(len(examples[0])).split(BATCH)]
    for step, batch in enumerate(batches):
        measures, choices, is_seeded, unmarked_share = (column[batch] for column in examples)
        seeded_chance = judge(measures, choices).sigmoid() * (1 - unmarked_share)
        losses = torch.where(
            is_seeded,
            -(seeded_chance + 1e-9).log() * WEIGHED_BOOST / BOOST,
            -(1 - seeded_chance).log(),
        )
        optimizer.param_groups[0]["lr"] = 0.01 * (1 - step / len(batches))
        optimizer.zero_grad()
        torch.autograd.backward(losses.mean())
        optimizer.step()
    return judge.eval()
