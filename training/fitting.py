"""Trains the network, from its last checkpoint if there is one."""

from __future__ import annotations

import time
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import softplus

from batches import TOKENS_IN_BATCH, Batches
from network import WIDTH, Network
from optimizers import Optimizer
from starting_vectors import starting_vectors
from vocabulary import CASES, Vocabulary

BATCHES_IN_STEP = 3
TOKENS_IN_STEP = BATCHES_IN_STEP * TOKENS_IN_BATCH
WARM_UP_STEPS = 100
RIVALS = 768
# Keeps scores near log probabilities, so that users need not sum over the vocabulary.
NORMALIZING_WEIGHT = 0.05
# Missing and extra words are judged by presence, whose loss is small beside that of the words.
PRESENCE_WEIGHT = 2.0
SECONDS_BETWEEN_CHECKPOINTS = 120


class Rivals:
    """Samples the tokens that the right answer competes with. Common ones are always there."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        chances = torch.tensor(vocabulary.shares, dtype=torch.float64) ** 0.75
        for _ in range(50):
            chances = (chances * RIVALS / chances.sum()).clamp(max=1)
        self._chances = chances

    def sample(self) -> tuple[Tensor, Tensor]:
        """The tokens, and the log of the chance that each had."""
        order = torch.randperm(len(self._chances))
        marks = torch.arange(RIVALS) + torch.rand(1, dtype=torch.float64)
        places = torch.searchsorted(self._chances[order].cumsum(0), marks)
        numbers = order[places.clamp(max=len(order) - 1)]
        return numbers, self._chances[numbers].log().float()


def losses(network: Network, codes: Tensor, rivals: Rivals) -> Tensor:
    """Sums over the batch: for the words, for normalizing, and for presence."""
    targets = codes[1:-1].flatten() // CASES
    numbers, log_chances = rivals.sample()
    answers, rival_answers = network.answers(torch.cat([targets, numbers])).split(
        [len(targets), RIVALS]
    )
    with torch.autocast("cpu", dtype=torch.bfloat16):
        queries, at_slots, at_gaps = network(codes)
        queries = queries.flatten(0, 1)
        biases = network.answer_biases[numbers] - log_chances
        scores = torch.addmm(biases, queries, rival_answers.T)
    right = (queries * answers).sum(1) + network.answer_biases[targets]
    columns = torch.full([len(network.answer_biases)], -1).index_put_(
        (numbers,), torch.arange(RIVALS)
    )[targets]
    rows = (columns >= 0).nonzero()[:, 0]
    scores[rows, columns[rows]] = -100.0
    totals = torch.logaddexp(right, _LogSumExp.apply(scores))
    presence = softplus(-at_slots.float()).sum() + softplus(at_gaps.float()).sum()
    return torch.stack([(totals - right).sum(), totals.square().sum(), presence])


class _LogSumExp(torch.autograd.Function):
    """Over each row, in fewer passes through memory than PyTorch's own."""

    @staticmethod
    def forward(ctx: torch.autograd.function.FunctionCtx, scores: Tensor) -> Tensor:
        shares = scores.softmax(1)
        ctx.save_for_backward(shares)
        return scores.amax(1).float() - shares.amax(1).float().log()

    @staticmethod
    def backward(ctx: torch.autograd.function.BackwardCFunction, *gradients: Tensor) -> Tensor:
        shares: Tensor = ctx.saved_tensors[0]
        return shares * gradients[0][:, None].to(shares.dtype)


def _pace(step: int, decay: range) -> float:
    return min(1, (step + 1) / WARM_UP_STEPS, (decay.stop - step) / len(decay))


def fit(scratch: Path, vocabulary: Vocabulary, tokens: int, decay_share: float) -> None:
    """The learning rate is steady, and falls to zero over the last `decay_share` of `tokens`.

    `steady.pt` is the last checkpoint before the fall. A run with more tokens goes on from it.
    """
    steps = tokens // TOKENS_IN_STEP
    decay = range(int(steps * (1 - decay_share)), steps)
    steady, falling = scratch / "steady.pt", scratch / f"falling-{steps}.pt"
    network = Network(vocabulary)
    optimizer = Optimizer(network)
    start = 0
    if path := next(filter(Path.exists, (falling, steady)), None):
        saved = torch.load(path)
        network.load_state_dict(saved["network"])
        optimizer.restore(saved["optimizer"])
        start = saved["step"]
    else:
        vectors = starting_vectors(vocabulary, WIDTH, scratch)
        network.inputs.own.weight.data = vectors * 0.7
        network.answers.own.weight.data = vectors * 0.25
    torch.manual_seed(start)
    batches, rivals = Batches(scratch, vocabulary, seed=start), Rivals(vocabulary)
    weights = torch.tensor([1, NORMALIZING_WEIGHT, PRESENCE_WEIGHT]) / TOKENS_IN_STEP
    totals, seen, since = torch.zeros(3), 0, time.monotonic()
    for step in range(start, steps):
        for _ in range(BATCHES_IN_STEP):
            codes = torch.from_numpy(batches.next()).long()
            parts = losses(network, codes, rivals)
            torch.autograd.backward(parts @ weights)
            totals, seen = totals + parts.detach(), seen + codes[1:-1].numel()
        optimizer.step(_pace(step, decay))
        seconds = time.monotonic() - since
        if seconds > SECONDS_BETWEEN_CHECKPOINTS or step + 1 in (decay.start, steps):
            state = {"network": network.state_dict(), "optimizer": optimizer.state()}
            torch.save(state | {"step": step + 1}, scratch / "partial.pt")
            (scratch / "partial.pt").replace(steady if step < decay.start else falling)
            figures = " ".join(f"{loss:.3f}" for loss in totals / seen)
            print(f"step {step + 1}/{steps}: {figures}, {seen / seconds:.0f} tokens/s", flush=True)
            totals, seen, since = torch.zeros(3), 0, time.monotonic()
    torch.save(network.state_dict(), scratch / "network.pt")
