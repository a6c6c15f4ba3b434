"""The layers that the networks share, and the file of weights that src/analysis/networks reads."""

from pathlib import Path

import torch
from torch import Tensor, nn

State = tuple[Tensor, Tensor]


def rows_of(layer: nn.Linear | nn.Conv2d) -> Tensor:
    """For each output its bias, and then its weights: of a convolution, the earliest frame's first."""
    return torch.cat([torch.as_tensor(layer.bias)[:, None], layer.weight.movedim(1, -1).flatten(1)], dim=1)


class Recurrent(nn.Module):
    """A dense layer, LSTM layers and a dense one."""

    def __init__(self, inputs: int, width: int, layers: int, outputs: int) -> None:
        super().__init__()
        self.entry = nn.Linear(inputs, width)
        self.memory = nn.LSTM(width, width, layers)
        self.exit = nn.Linear(width, outputs)
        with torch.no_grad():  # Cells start out remembering for anything up to a hundred frames.
            for layer in range(layers):
                keep = torch.linspace(0, 4.5, width)
                getattr(self.memory, f"bias_ih_l{layer}")[: 2 * width] = torch.cat([-keep / 2, keep])

    def forward(self, features: Tensor, state: State | None = None) -> tuple[Tensor, State]:
        """Takes frames x examples x features. Gives logits, and the state to go on from."""
        remembered, after = self.memory(torch.relu(self.entry(features)), state)
        return self.exit(remembered), after

    def rows(self) -> list[Tensor]:
        gates = [torch.cat([(bias + second_bias)[:, None], from_input, from_self], dim=1)
                 for from_input, from_self, bias, second_bias in self.memory.all_weights]
        return [rows_of(self.entry), *gates, rows_of(self.exit)]


def export(rows: list[Tensor], path: Path) -> None:
    """Little-endian 16-bit numbers in units of 1/2048."""
    # The program sums in 32 bits, with inputs of up to 8192.
    assert all(part.abs().max() < 16 and part.abs().sum(dim=1).max() < 127 for part in rows)
    numbers = torch.cat([part.flatten() for part in rows])
    (numbers.detach() * 2048).round().numpy().astype("<i2").tofile(path)
