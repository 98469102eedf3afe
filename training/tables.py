"""Writes the network and the words as `Sources/Grammar/Model` reads them."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from mistakes import KINDS, Mistake
from network import Network, WordVectors
from vocabulary import BOUNDARY, Vocabulary

Array = NDArray[Any]
ALIGNMENT = 64
SLOTS = 1 << 17
# Two products of such a weight and a byte fit in 16 bits, which AVX2 needs.
LARGEST_WEIGHT = 63


def write_table(path: Path, sections: Iterable[Array]) -> None:
    data = bytearray()
    for section in sections:
        data += section.nbytes.to_bytes(4, "little")
        data += bytes(-len(data) % ALIGNMENT) + section.tobytes()
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(data)


def floats(tensor: Tensor) -> Array:
    return tensor.detach().float().numpy()


def _quantized(rows: Tensor, largest: int) -> tuple[Array, Array]:
    scales = rows.abs().amax(1).clamp(min=1e-9) / largest
    return floats((rows / scales[:, None]).round()).astype(np.int8), floats(scales)


def _matrix(weights: Tensor, biases: Tensor | None) -> list[Array]:
    numbers, scales = _quantized(weights, LARGEST_WEIGHT)
    outputs, inputs = numbers.shape
    blocks = numbers.reshape(outputs // 64, 64, inputs // 4, 4).transpose(0, 2, 1, 3)
    offsets = (-128 * numbers.sum(1)).astype(np.int32)
    return [blocks, offsets, scales, floats(torch.zeros(outputs) if biases is None else biases)]


def _vectors(vectors: WordVectors) -> list[Array]:
    numbers, scales = _quantized(vectors(torch.arange(len(vectors.endings))), 127)
    return [scales, numbers]


def network_sections(network: Network) -> list[Array]:
    sections = [*_vectors(network.inputs), floats(network.cases.weight[:3])]
    for lstm, join in (
        (network.rightward, network.from_left),
        (network.leftward, network.from_right),
    ):
        from_token, from_memory, *biases = lstm.parameters()
        sections += _matrix(from_token, biases[0] + biases[1])
        sections += _matrix(from_memory, None) + _matrix(join.weight, join.bias)
    sections += [floats(network.presence.weight), floats(network.presence.bias)]
    sections += _matrix(network.query.weight, network.query.bias)
    return [*sections, *_vectors(network.answers), floats(network.answer_biases)]


def folded_hash(word: str) -> int:
    """As `FoldedHash` in `Sources/TextModel`."""
    state = 0xCBF2_9CE4_8422_2325
    for byte in word.encode():
        state = (state ^ (byte | 0x20)) * 0x9E37_79B9_7F4A_7C15 % 2**64
    return state >> 32


def hash_table(words: Mapping[int, str], size: int) -> Array:
    """Holds the value of each word, by open addressing with linear probing."""
    slots = np.zeros(size, np.uint32)
    for value, word in words.items():
        slot = folded_hash(word)
        while slots[slot % size]:
            slot += 1
        slots[slot % size] = value
    return slots


def _eighths(chance: float) -> int:
    return min(255, round(-8 * math.log(chance)))


def word_sections(
    vocabulary: Vocabulary,
    kinds: Mapping[Mistake, str],
    rates: Mapping[Mistake, float],
) -> list[Array]:
    # A mistake is listed under the last word written, and names the first word meant.
    rivals: defaultdict[str, list[tuple[int, int, int]]] = defaultdict(list)
    for mistake, rate in sorted(rates.items()):
        written = mistake.written.split(" ")[-1] or vocabulary.tokens[BOUNDARY]
        meant = vocabulary.number(mistake.meant.split()[0]) if mistake.meant else BOUNDARY
        rivals[written].append((meant, KINDS.index(kinds[mistake]), _eighths(rate)))
    words = vocabulary.tokens + [word for word in rivals if word not in vocabulary.numbers]
    entries, all_rivals = [], list[tuple[int, int, int]]()
    for word in words:
        key, number = folded_hash(word), vocabulary.number(word)
        entries.append((key, number, len(rivals[word]), len(all_rivals)))
        all_rivals += rivals[word]
    spellings = [token.encode() for token in vocabulary.tokens]
    return [
        hash_table(dict(enumerate(words)), SLOTS).astype(np.uint16),
        np.array(entries, "u4,u2,u2,u4"),
        np.array(all_rivals, "u2,u1,u1"),
        np.array([_eighths(share) for share in vocabulary.shares], np.uint8),
        np.array(vocabulary.capital_shares) >= 0.5,
        np.cumsum([0, *map(len, spellings)]).astype(np.uint32),
        np.frombuffer(b"".join(spellings), np.uint8),
        np.array([vocabulary.first_ending], np.uint16),
    ]
