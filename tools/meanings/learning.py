"""Learns association, as opposed to likeness, from the labelled lists, for every word."""

import numpy as np
import torch
from torch import nn

from tools.meanings.features import unit
from tools.meanings.links import Graph
from tools.sources import Matrix


def associative(
    features: Matrix, calls: Graph, *, size: int = 256, steps: int = 150, dropout: float = 0.3
) -> Matrix:
    """Maps features so that a cue lies close to the words that it calls to mind."""
    torch.manual_seed(0)
    linked, ends = np.unique(np.array(list(calls)), return_inverse=True)
    cues, targets = torch.tensor(ends.reshape(-1, 2)).T
    cue_rows, cues = cues.unique(return_inverse=True)
    weights = torch.tensor(list(calls.values()))
    inputs = torch.tensor(features) * features.shape[1] ** 0.5
    seen = inputs[linked]
    # The features come strongest first, so the map starts out as plain likeness.
    straight = nn.Linear(features.shape[1], size, bias=False)
    nn.init.eye_(straight.weight)
    bent = nn.Sequential(
        nn.Linear(features.shape[1], 768), nn.GELU(), nn.Dropout(dropout), nn.Linear(768, size)
    )
    # Popularity gets a term of its own, so that it stays out of the vectors.
    popularity = nn.Parameter(torch.log(torch.bincount(targets, minlength=len(linked)) + 0.3))
    optimiser = torch.optim.AdamW([*straight.parameters(), *bent.parameters(), popularity], 2e-3)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=steps)
    for _ in range(steps):
        batch = torch.randperm(len(cue_rows))[:1500]
        place = torch.full((len(cue_rows),), -1).index_put((batch,), torch.arange(len(batch)))[cues]
        with torch.autocast("cpu", torch.bfloat16):
            noisy = nn.functional.dropout(seen, dropout)
            vectors = nn.functional.normalize(straight(noisy) + bent(noisy))
            cosines = (14 * vectors[cue_rows[batch]]) @ vectors.T
        logits = cosines.float() + popularity
        logits[torch.arange(len(batch)), cue_rows[batch]] = -30
        asked = place >= 0
        loss = -(logits.log_softmax(1)[place[asked], targets[asked]] * weights[asked]).mean()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
    bent.eval()
    with torch.no_grad():
        learned: Matrix = (straight(inputs) + bent(inputs)).numpy()
    return unit(learned)
