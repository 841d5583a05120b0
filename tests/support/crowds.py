"""A presenter and a crowd, with or without a server."""

from tests.support.client import CLUES, answer_from, spoiled


class Crowd:
    """Made from an empty table. Boards are played in the order in which their writers joined."""

    def __init__(self, table, solvers, **settings):
        self.table, self.presenter, self._lying = table, table.join("Ms Lee"), {}
        self.presenter.send("configure", mode="crowd", **settings)
        self.presenter.send("take_part", role="presenter")
        self.solvers = [table.join(f"Pupil {n}") for n in range(solvers)]

    def start(self):
        self.presenter.send("configure", first=self.solvers[0].id)
        self.presenter.send("start")
        return self

    def write(self, writers=None):
        for writer in self.solvers if writers is None else writers:
            self._lying[writer.id] = writer.view()["own"]["cards"]
            writer.send("write", clues=CLUES[writer.id % len(CLUES)], keep=True)
        return self

    def layout(self, right=4):
        view = self.table.view()
        writer = view["players"][view["table"]["spectator"]]["id"]
        return spoiled(answer_from(self._lying[writer], view["table"]["cards"]), right)

    @property
    def round(self):
        return self.table.view()["table"]["round"]

    def lock_in(self, solver, right=4):
        return solver.send("try", layout=self.layout(right), round=self.round)

    def close(self):
        return self.presenter.send("close", round=self.round)

    def play_board(self):
        """Everybody solves it at once, and the presenter goes on."""
        for solver in [solver for solver in self.solvers if "try" in solver.view()["can"]]:
            self.lock_in(solver)
        return self.presenter.send("next", rev=self.table.rev)

    def states(self):
        return {row["player"]: row["state"] for row in self.presenter.view()["crowd"]["boards"]}
