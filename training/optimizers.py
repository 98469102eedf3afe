"""Updates the network: matrices by Muon, word vectors row by row, and the rest by Adam."""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor

from network import Network

MATRIX_RATE = 0.003
MATRIX_DECAY = 0.03
INPUT_RATE = 0.012
ANSWER_RATE = 0.004
OTHER_RATE = 0.003


def _orthogonalized(matrix: Tensor) -> Tensor:
    """Brings all singular values near 1, by Newton-Schulz steps."""
    is_tall = matrix.shape[0] > matrix.shape[1]
    x = ((matrix.T if is_tall else matrix) / (matrix.norm() + 1e-9)).bfloat16().contiguous()
    for _ in range(5):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.T if is_tall else x


class Optimizer:
    def __init__(self, network: Network) -> None:
        self._network = network
        named = dict(network.named_parameters())
        self._tables = {n: p for n, p in named.items() if n.startswith(("inputs.", "answers."))}
        rest = {n: p for n, p in named.items() if n not in self._tables}
        self._matrices = {n: p for n, p in rest.items() if p.dim() == 2 and len(p) > 4}
        self._adam = torch.optim.Adam(
            [p for n, p in rest.items() if n not in self._matrices], betas=(0.9, 0.99)
        )
        self._moments = {n: torch.zeros_like(p) for n, p in self._matrices.items()}
        self._moments |= {n: torch.zeros(len(p)) for n, p in self._tables.items()}
        self._steps = 0

    @torch.no_grad()
    def step(self, pace: float) -> None:
        """`pace` scales all learning rates."""
        self._steps += 1
        for name, matrix in self._matrices.items():
            assert matrix.grad is not None
            momentum = self._moments[name].lerp_(matrix.grad, 0.05)
            update = _orthogonalized(matrix.grad.lerp(momentum, 0.95))
            matrix.mul_(1 - pace * MATRIX_RATE * MATRIX_DECAY)
            matrix.add_(update, alpha=-pace * MATRIX_RATE * 0.2 * max(matrix.shape) ** 0.5)
        for name, table in self._tables.items():
            rate = INPUT_RATE if name.startswith("inputs.") else ANSWER_RATE
            self._step_rows(table, self._moments[name], pace * rate)
        self._adam.param_groups[0]["lr"] = pace * OTHER_RATE
        self._adam.step()
        self._network.zero_grad()

    def _step_rows(self, table: Tensor, squares: Tensor, rate: float) -> None:
        assert table.grad is not None
        gradient = table.grad.coalesce()
        rows, values = gradient.indices()[0], gradient.values()
        squares.mul_(0.995).index_add_(0, rows, values.square().mean(1), alpha=0.005)
        mean_squares = squares[rows] / (1 - 0.995**self._steps)
        # The limit keeps a word that has not been seen for long from leaping.
        sizes = torch.maximum(mean_squares, values.square().mean(1) / 16).sqrt() + 1e-12
        table.index_add_(0, rows, values / sizes[:, None], alpha=-rate)

    def state(self) -> dict[str, Any]:
        return {"adam": self._adam.state_dict(), "moments": self._moments, "steps": self._steps}

    def restore(self, state: dict[str, Any]) -> None:
        self._adam.load_state_dict(state["adam"])
        self._moments, self._steps = state["moments"], state["steps"]
