"""Starts the word vectors from BERT's, which have seen far more text than ours will."""

from __future__ import annotations

from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor

from vocabulary import Vocabulary

MODEL = "google-bert/bert-base-uncased"
REVISION = "86b5e0934494bd15c9632b12f734a8a67f723594"


def _pieces(word: str, numbers: dict[str, int]) -> list[int]:
    pieces: list[int] = []
    while word:
        prefix = "##" if pieces else ""
        end = next((n for n in range(len(word), 0, -1) if prefix + word[:n] in numbers), 0)
        if end:
            pieces.append(numbers[prefix + word[:end]])
        word = word[max(1, end) :]
    return pieces or [numbers["[UNK]"]]


def starting_vectors(vocabulary: Vocabulary, width: int, scratch: Path) -> Tensor:
    """The main components of the mean of each word's pieces, with a variance near 1."""
    names, weights = (
        hf_hub_download(MODEL, name, revision=REVISION, cache_dir=scratch / "hub")
        for name in ("vocab.txt", "model.safetensors")
    )
    numbers = {piece: n for n, piece in enumerate(Path(names).read_text().splitlines())}
    table = load_file(weights)["bert.embeddings.word_embeddings.weight"]
    vectors = torch.stack([table[_pieces(t, numbers)].mean(0) for t in vocabulary.tokens])
    weight = torch.tensor(vocabulary.shares)[:, None] ** 0.5
    vectors -= (vectors * weight).sum(0) / weight.sum()
    variances, directions = torch.linalg.eigh((vectors * weight).T @ vectors)
    reduced: Tensor = vectors @ directions[:, -width:] / variances[-width:] ** 0.25
    return reduced / reduced.std()
