"""The training loop that every network shares."""

import time
from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor, nn

from robochef.models.training.job import Job

Loss = Callable[[np.random.Generator], Tensor]

_WARM_UP = 0.04
_FEWEST_STEPS = 8
_CHECKPOINT_SECONDS = 60


def fit(job: Job, name: str, model: nn.Module, loss: Loss, steps: float, rate: float, decay: float) -> None:
    """Minimise `loss`, which draws its own batch, and leave the model in evaluation mode.

    Each step has its own seed, so a run that goes on from a checkpoint ends where an unbroken one would have.
    """
    total = max(_FEWEST_STEPS, round(steps * job.effort))
    groups = [
        {"params": [p for p in model.parameters() if p.dim() > 1], "weight_decay": decay},
        {"params": [p for p in model.parameters() if p.dim() <= 1], "weight_decay": 0},
    ]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    path = job.checkpoints / f"{name}.pt"
    done = 0
    if path.exists():
        saved = torch.load(path, weights_only=True)
        model.load_state_dict(saved["model"])
        optimizer.load_state_dict(saved["optimizer"])
        done = saved["done"]
    halved = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    saved_at = time.monotonic()
    model.train()
    for step in job.track(range(done, total), f"Training the {name}"):
        for group in optimizer.param_groups:
            group["lr"] = rate * min((step + 1) / (_WARM_UP * total + 1), 1 - step / total)
        torch.manual_seed(step)
        with torch.autocast("cpu", torch.bfloat16, enabled=halved):
            value = loss(np.random.default_rng([step, *name.encode()]))
        optimizer.zero_grad()
        value.backward()
        optimizer.step()
        if step + 1 == total or time.monotonic() - saved_at > _CHECKPOINT_SECONDS:
            draft = path.with_suffix(".draft")
            torch.save({"model": model.state_dict(), "optimizer": optimizer.state_dict(), "done": step + 1}, draft)
            draft.replace(path)
            saved_at = time.monotonic()
    model.eval()
