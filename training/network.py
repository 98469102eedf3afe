"""The network: what stands between this left context and that right one, if anything?"""

from __future__ import annotations

import torch
from torch import Tensor, nn

from vocabulary import CASES, Vocabulary

WIDTH = 128
STATE = 256
HIDDEN = 512


class WordVectors(nn.Module):
    """A vector for each token, to which those of its last one, two and three letters are added."""

    endings: Tensor

    def __init__(self, vocabulary: Vocabulary, width: int) -> None:
        super().__init__()
        numbers: dict[str, int] = {}
        endings = [
            [numbers.setdefault(f"{n}{token[-n:]}", len(numbers)) for n in (1, 2, 3)]
            for token in vocabulary.tokens
        ]
        self.register_buffer("endings", torch.tensor(endings), persistent=False)
        self.own = nn.Embedding(len(endings), width, sparse=True)
        self.shared = nn.EmbeddingBag(len(numbers), width, mode="sum", sparse=True)
        nn.init.zeros_(self.shared.weight)

    def forward(self, numbers: Tensor) -> Tensor:
        distinct, places = numbers.unique(return_inverse=True)
        vectors = self.own(distinct) + self.shared(self.endings[distinct])
        return nn.functional.embedding(places, vectors)


class Network(nn.Module):
    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.inputs = WordVectors(vocabulary, WIDTH)
        self.cases = nn.Embedding(CASES, WIDTH)
        self.rightward = nn.LSTM(WIDTH, STATE)
        self.leftward = nn.LSTM(WIDTH, STATE)
        self.from_left = nn.Linear(STATE, HIDDEN)
        self.from_right = nn.Linear(STATE, HIDDEN, bias=False)
        # The log odds that a token stands between the two sides.
        self.presence = nn.Linear(HIDDEN, 1)
        self.query = nn.Linear(HIDDEN, WIDTH)
        # A query times an answer, plus its bias, is the log probability of that token.
        self.answers = WordVectors(vocabulary, WIDTH)
        self.answer_biases = nn.Parameter(torch.tensor(vocabulary.shares).log())
        nn.init.normal_(self.cases.weight, std=0.1)
        nn.init.normal_(self.query.weight, std=0.01)

    def sides(self, codes: Tensor) -> tuple[Tensor, Tensor]:
        """What is known after each row but the last, and before each but the first."""
        vectors = self.inputs(codes // CASES) + self.cases(codes % CASES)
        if torch.is_autocast_enabled("cpu"):
            vectors = vectors.bfloat16()
        left = self.from_left(self.rightward(vectors[:-1])[0])
        return left, self.from_right(self.leftward(vectors[1:].flip(0))[0].flip(0))

    def forward(self, codes: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The query and the presence at each token, and the presence at each gap."""
        left, right = self.sides(codes)
        slots, gaps = (left[:-1] + right[1:]).relu_(), (left + right).relu_()
        return self.query(slots), self.presence(slots), self.presence(gaps)
