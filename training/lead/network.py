"""The network that hears the leading voice or instrument: its pitch, and how well it stands out."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..layers import Recurrent, rows_of
from ..lessons import Lesson, Losses, bell_cross_entropy
from .examples import LeadClips
from .features import OFFSETS, PITCHES, VIEWS

WIDTH = 16
DELAYS = (0, 1, 3)  # Frames.


class Lead(nn.Module):
    """The same small layers judge each pitch by its harmonics, and so know no key or tune."""

    def __init__(self) -> None:
        super().__init__()
        self.harmonics = nn.Linear(OFFSETS.size * VIEWS + 1, WIDTH)
        self.course = nn.Linear(len(DELAYS) * WIDTH, WIDTH)
        self.score = nn.Linear(WIDTH, 1)
        self.strength = Recurrent(2 * WIDTH, 32, 1, 1)

    def forward(self, features: Tensor) -> tuple[Tensor, None]:
        """Gives a logit for each pitch, and then that of the strength."""
        bands = features.transpose(-1, -2).contiguous()
        height = torch.linspace(-1, 1, PITCHES)[:, None].expand(*bands.shape[:2], -1, -1)
        now = torch.relu(self.harmonics(torch.cat([bands[:, :, at:at + PITCHES] for at in OFFSETS] + [height], dim=-1)))
        past = torch.cat([torch.zeros_like(now[: DELAYS[-1]]), now])
        judged = torch.relu(self.course(torch.cat([past[DELAYS[-1] - delay:][: len(now)] for delay in DELAYS], dim=-1)))
        scores = self.score(judged)[..., 0]
        likeliest = (torch.softmax(scores, -1)[..., None, :] @ judged)[..., 0, :]
        return torch.cat([scores, self.strength(torch.cat([likeliest, judged.mean(dim=2)], dim=-1))[0]], dim=-1), None

    def rows(self) -> list[Tensor]:
        return [rows_of(self.harmonics), rows_of(self.course), rows_of(self.score), *self.strength.rows()]


def loss(logits: Tensor, truth: Tensor) -> Losses:
    place, strength = truth.unbind(-1)
    return {"pitch": (strength * bell_cross_entropy(logits[..., :-1], place[..., None] - torch.arange(PITCHES))).mean(),
            "strength": 2 * functional.binary_cross_entropy_with_logits(logits[..., -1], strength)}


LEAD_LESSON = Lesson(Lead, lambda folder: LeadClips(folder).example, loss, steps=9000, rate=6e-3, batch=4)
