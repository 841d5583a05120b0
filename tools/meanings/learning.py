"""Learns association, as opposed to likeness, from the labelled lists, for every word."""

import numpy as np

from tools.meanings.features import unit
from tools.meanings.links import Graph, neighbours
from tools.sources import Matrix

_RIDGE = 1.5
_EMPHASIS = 0.3  # how much more a direction counts for agreeing better


def associative(features: Matrix, links: Graph, size: int) -> Matrix:
    """Keeps the directions along which linked words agree: a ridge canonical correlation."""
    degrees = neighbours(np.ones((len(features), 1), np.float32), links)
    linked = degrees[:, 0] > 0
    centred = features - (degrees * features).sum(0) / degrees.sum()
    agreement = centred[linked].T @ neighbours(centred, links)[linked]
    spread = centred[linked].T @ (degrees * centred)[linked]
    ridge = _RIDGE * np.trace(spread) / len(spread) * np.eye(len(spread))
    whitening = np.linalg.inv(np.linalg.cholesky(spread + ridge)).T
    values, axes = np.linalg.eigh(whitening.T @ agreement @ whitening)
    mapping = whitening @ axes[:, -size:] * values[-size:] ** _EMPHASIS
    return unit(features @ (mapping / np.abs(mapping).max()).astype(np.float32))


def drawn_together(vectors: Matrix, links: Graph, pull: float) -> Matrix:
    """Moves each word toward those linked to it, which brings out senses that models miss."""
    degrees = neighbours(np.ones((len(vectors), 1), np.float32), links)
    return unit(vectors + pull * neighbours(vectors, links) / (degrees + 0.5))
