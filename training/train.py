"""Trains one network on stored clips, and writes its weights into the program's sources.

    python -m training.train FOLDER NETWORK
"""

import sys
from collections import Counter
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from torch import nn

from .beats.networks import AHEAD_LESSON, LIVE_LESSON
from .drums.network import DRUM_LESSON
from .layers import export
from .lead.network import LEAD_LESSON
from .lessons import Lesson, piecewise_losses, whole_losses
from .reference import reference_outputs

LESSONS = {"beats": LIVE_LESSON, "beats_ahead": AHEAD_LESSON, "drums": DRUM_LESSON, "lead": LEAD_LESSON}
ROOT = Path(__file__).parent.parent
REPORTS = 20


def validation_loss(lesson: Lesson, network: nn.Module, folder: Path) -> float:
    examples = lesson.examples(folder / lesson.splits[1])
    with torch.no_grad():
        batches = islice(whole_losses(lesson, network.eval(), examples, np.random.default_rng(0)), 400 // lesson.batch)
        loss = np.mean([sum(part.item() for part in parts.values()) for parts in batches])
    network.train()
    return float(loss)


def train(lesson: Lesson, folder: Path, earlier: nn.Module | None = None) -> nn.Module:
    """Gives the last weights or the mean of the later ones, whichever does better on the validation split."""
    torch.manual_seed(1)
    torch.set_flush_denormal(True)
    network = earlier or lesson.network()
    mean = torch.optim.swa_utils.AveragedModel(network)
    optimizer = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), weight_decay=0.05)
    batches = piecewise_losses if lesson.frames_a_step else whole_losses
    losses = batches(lesson, network, lesson.examples(folder / lesson.splits[0]), np.random.default_rng(1))
    sums: Counter[str] = Counter()
    between = lesson.steps // REPORTS
    for step, parts in zip(range(1, lesson.steps + 1), losses):
        optimizer.param_groups[0]["lr"] = lesson.rate * min(step / 200, 1, 0.01 + 2 * (1 - step / lesson.steps))
        optimizer.zero_grad()
        torch.stack(list(parts.values())).sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimizer.step()
        sums.update({name: loss.item() / between for name, loss in parts.items()})
        if step > lesson.steps / 2 and step % 50 == 0:
            mean.update_parameters(network)
        if step % between == 0:
            checked = f"validation {validation_loss(lesson, network, folder):.3f}" if step % (4 * between) == 0 else ""
            print(step, *(f"{name} {loss:.3f}" for name, loss in sums.items()), checked, flush=True)
            sums.clear()
    best = min((network, mean.module), key=lambda weights: validation_loss(lesson, weights, folder))
    return train(lesson.then, folder, best) if lesson.then else best


if __name__ == "__main__":
    clips, name = Path(sys.argv[1]), sys.argv[2]
    trained = train(LESSONS[name], clips)
    export(trained.rows(), ROOT / f"src/analysis/networks/weights/{name}.bin")
    (ROOT / f"tests/fixtures/networks/{name}.txt").write_text(reference_outputs(name, trained))
