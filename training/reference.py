"""Writes what PyTorch makes of a few sentences. A Swift test holds its inference against that."""

from __future__ import annotations

from pathlib import Path

import torch

from network import Network
from tokens import tokens_of
from vocabulary import BOUNDARY, CASES, Vocabulary

SENTENCES = (
    "The quick tests pass, but the slow ones don't.",
    "Call `open(path)` before read_all() if the file is larger than 4,096 bytes (see below).",
    '"I never saw such a well-kept garden," said Mrs. Quillfeather—and she meant it!',
    "Its users' HTTP/TLS settings were regrommeted in the 1990s; why, e.g., aren’t ours?",
    "We need to able to restart the the server: it dose not work.",
)


@torch.no_grad()
def write_reference(network: Network, vocabulary: Vocabulary, path: Path) -> None:
    """For each sentence: its tokens' codes, their scores, and the presence at each gap."""
    lines = []
    for sentence in SENTENCES:
        codes = vocabulary.encode(tokens_of(sentence))
        queries, _, at_gaps = network(torch.tensor([BOUNDARY, *codes, BOUNDARY])[:, None])
        numbers = torch.tensor(codes) // CASES
        scores = (queries[:, 0] * network.answers(numbers)).sum(1) + network.answer_biases[numbers]
        figures = (" ".join(f"{x:.2f}" for x in row.flatten()) for row in (scores, at_gaps))
        lines.append("\t".join([sentence, " ".join(map(str, codes)), *figures]) + "\n")
    path.write_text("".join(lines))
