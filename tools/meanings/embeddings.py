"""Sentence-model vectors for texts, kept in the cache so that a rebuild embeds only new ones."""

from collections.abc import Sequence

import numpy as np

from tools.sources import CACHE, Matrix

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
MPNET = "sentence-transformers/all-mpnet-base-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def embed(model: str, texts: Sequence[str]) -> Matrix:
    path = CACHE / f"embeddings-{model.rpartition('/')[2]}.npz"
    known: dict[str, Matrix] = {}
    if path.exists():
        with np.load(path) as stored:
            keys = stored["texts"].tobytes().decode().split("\n")
            known = dict(zip(keys, stored["vectors"], strict=True))
    if missing := sorted(set(texts) - known.keys()):
        known.update(zip(missing, _encode(model, missing), strict=True))
        CACHE.mkdir(parents=True, exist_ok=True)
        joined = np.frombuffer("\n".join(known).encode(), np.uint8)
        np.savez(path, texts=joined, vectors=np.array(list(known.values()), np.float16))
    return np.array([known[text] for text in texts], np.float32)


def _encode(model: str, texts: list[str]) -> Matrix:
    import torch
    from sentence_transformers import SentenceTransformer

    # Several times as fast on recent processors, and the table keeps only 8 bits anyway.
    encoder = SentenceTransformer(model, device="cpu").to(torch.bfloat16)
    vectors = encoder.encode(texts, batch_size=256, normalize_embeddings=True)
    return np.asarray(vectors, np.float32)
