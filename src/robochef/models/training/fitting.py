"""The training loop that every network shares."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from robochef.models.training.job import Job

Loss = Callable[[np.random.Generator], Tensor]

_WARM_UP = 0.04
_FEWEST_STEPS = 8
_CHECKPOINT_SECONDS = 60


def fit(
    job: Job,
    name: str,
    model: nn.Module,
    loss: Loss,
    steps: float,
    rate: float,
    decay: float,
    by_muon: Sequence[nn.Parameter] = (),
) -> None:
    """Minimise `loss`, which draws its own batch, and leave the model in evaluation mode.

    Each step has its own seed, so a run that goes on from a checkpoint ends where an unbroken one would have.
    The matrices in `by_muon` are trained by Muon, and all else by AdamW.
    """
    total = max(_FEWEST_STEPS, round(steps * job.effort))
    rest = [p for p in model.parameters() if all(p is not matrix for matrix in by_muon)]
    groups = [
        {"params": [p for p in rest if p.dim() > 1], "weight_decay": decay},
        {"params": [p for p in rest if p.dim() <= 1], "weight_decay": 0},
    ]
    optimizers: list[torch.optim.Optimizer] = [torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)]
    if by_muon:
        optimizers.append(torch.optim.Muon(by_muon, weight_decay=decay, adjust_lr_fn="match_rms_adamw"))
    path = job.checkpoints / f"{name}.pt"
    done = 0
    if path.exists():
        saved = torch.load(path, weights_only=True)
        model.load_state_dict(saved["model"])
        for optimizer, state in zip(optimizers, saved["optimizers"], strict=True):
            optimizer.load_state_dict(state)
        done = saved["done"]
    halved = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    saved_at = time.monotonic()
    model.train()
    for step in job.track(range(done, total), f"Training the {name}"):
        for group in (group for optimizer in optimizers for group in optimizer.param_groups):
            group["lr"] = rate * min((step + 1) / (_WARM_UP * total + 1), 1 - step / total)
        torch.manual_seed(step)
        with torch.autocast("cpu", torch.bfloat16, enabled=halved):
            value = loss(np.random.default_rng([step, *name.encode()]))
        model.zero_grad()
        value.backward()
        for optimizer in optimizers:
            optimizer.step()
        if step + 1 == total or time.monotonic() - saved_at > _CHECKPOINT_SECONDS:
            states = [optimizer.state_dict() for optimizer in optimizers]
            save({"model": model.state_dict(), "optimizers": states, "done": step + 1}, path)
            saved_at = time.monotonic()
    model.eval()


def save(checkpoint: object, path: Path) -> None:
    """An interruption leaves the old file or the new one, and never a part of one."""
    draft = path.with_suffix(".draft")
    torch.save(checkpoint, draft)
    draft.replace(path)
