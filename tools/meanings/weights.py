"""Prints the values of the constants in bots/_ties.py that best fit the labelled clues."""

import numpy as np
import torch

from fourleaf.bots.internal import evidence, rows_of, traits
from fourleaf.lexicon.meanings import meanings
from tools.meanings.lists import examples


def fitted() -> tuple[list[float], float, list[float], float]:
    """The weights of evidence, of the weaker tie and of traits that make the clues likeliest."""
    table, signs, wanted = meanings(), [], []
    for first, second, clues in examples():
        rows = [table.lemmas[table.rows[clue]] for clue in clues if clue in table.rows]
        if rows := [row for row in rows if row < table.clue_count]:
            own = [rows_of(word)[0] for word in (first, second)]
            signs.append([evidence(row) for row in own])
            wanted.append((rows, [row for row in own if row < table.clue_count]))
    pairs, likely = (
        torch.tensor(np.array(signs)).transpose(2, 3).contiguous(),
        torch.tensor(traits()),
    )
    written, barred = torch.zeros(2, len(pairs), table.clue_count)
    for i, (rows, own) in enumerate(wanted):
        written[i, rows], barred[i, own] = 1, -100
    of_signs = torch.full((pairs.shape[3],), 0.3, requires_grad=True)
    of_traits = torch.zeros(len(likely), requires_grad=True)
    lean = torch.zeros(1, requires_grad=True)
    optimiser = torch.optim.LBFGS(
        [of_signs, of_traits, lean], max_iter=40, line_search_fn="strong_wolfe"
    )

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        first, second = (pairs @ of_signs).unbind(1)
        odds = first + second - lean * (first - second).abs() + of_traits @ likely + barred
        surprise = -(odds.log_softmax(1) * written).sum() / written.sum()
        surprise.backward()
        return surprise.detach()

    optimiser.step(loss)
    return of_signs.tolist(), 1 + lean.item(), of_traits.tolist(), loss().item()


if __name__ == "__main__":
    signs, weaker, likely, surprise = fitted()
    print(f"EVIDENCE = {tuple(round(weight, 2) for weight in signs)}")
    print(f"WEAKER, STRONGER = {weaker:.2f}, {2 - weaker:.2f}")
    print(f"PRIOR = {tuple(round(weight, 2) for weight in likely)}")
    print(f"# {surprise:.3f} nats a clue")
