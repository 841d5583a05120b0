from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tests.puzzles.test_pinboard import Pinned, listed
from tests.rooms.test_own_words import upload
from tests.support.client import CLUES, Player, Table, refused, request
from tests.support.crowds import Crowd

PAGE = "?legends=0&news=0"


def test_a_presenter_and_28_play_with_25_words_and_a_solver_hears_nothing_of_the_others(server):
    crowd = Crowd(Table(server), 28, boards=1, guessing_seconds=600, strictness="relaxed")
    own = [f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxy"]
    upload(crowd.table, own, "use=alone&language=en")
    with ExitStack() as stack:
        screen = stack.enter_context(crowd.table.watch(PAGE))
        phones = [stack.enter_context(solver.socket(PAGE)) for solver in crowd.solvers]
        *others, last = phones[1:]
        crowd.start()
        last.until(lambda view: "own" in view)
        others[0].send("draft", clues=CLUES[0])
        crowd.write(crowd.solvers[:-1])
        screen.until(lambda view: view["crowd"]["written"] == 27)
        assert last.drain() == []
        crowd.write(crowd.solvers[-1:])
        table = last.until(lambda view: "try" in view["can"])["table"]
        assert {word for card in table["cards"] for word in card} < set(own)
        attempt = {"layout": crowd.layout(), "round": table["round"]}
        late = crowd.table.join("Late")
        for phone in others:
            phone.send("try", **attempt)
        late.send("try", **attempt)
        screen.until(lambda view: view["crowd"]["locked_in"] == 27)
        assert last.drain() == []
        last.send("try", **attempt)
        for socket in (screen, *phones):
            assert socket.until(lambda view: view["phase"] == "reveal")["table"]["points"] == 6
        crowd.presenter.send("next", rev=crowd.table.rev)
        assert last.until(lambda view: view["phase"] == "over")["total"] == 6
    assert listed(late)["waiting"] == 12
    assert crowd.table.get("legends/1").json()["boards"][0]["crowd"]["solvers"] == 28
    assert [player["name"] for player in crowd.table.door()["players"]] == ["Ms Lee"]


def test_a_restart_in_the_middle_of_either_attempt_loses_nothing(server):
    crowd = Crowd(Table(server), 14, boards=2).start().write()
    for right in (2, 3):
        for solver in crowd.solvers[1:-1]:
            crowd.lock_in(solver, right)
        before = [player.view() for player in crowd.table]
        server.restart()
        assert [player.view() for player in crowd.table] == before
        view = crowd.lock_in(crowd.solvers[-1], right)
    assert (view["table"]["crowd"]["mean"], view["boards"]) == (3, 2)


def test_an_attempt_closes_by_itself_when_the_last_who_is_awaited_goes_away(server, clock):
    crowd = Crowd(Table(server), 3).start().write()
    with crowd.solvers[1].socket() as phone:
        crowd.lock_in(crowd.solvers[1])
        clock.skip(61)
        clock.ring()
        assert phone.until(lambda view: view["phase"] == "reveal")["yours"]["points"] == 6


def test_three_classes_behind_one_address_get_in_at_once_by_short_codes(server):
    rooms = [Crowd(Table(server), 0).table for _ in range(3)]
    codes = [table.post("short-code", {}).json()["code"] for table in rooms]

    def get_in(n):
        room = request(server, "POST", "/api/short-codes", {"code": codes[n % 3]}).json()["room"]
        table = Table(server, room)
        table.door()
        token = table.post("seats", {"name": f"Pupil {n}"}).json()["token"]
        request(server, "PUT", "/api/keyring", {"seats": {room: token}}).json()
        return Player(server, room, token).socket(PAGE)

    with ThreadPoolExecutor(105) as pool, ExitStack() as stack:
        for socket in pool.map(get_in, range(105)):
            stack.enter_context(socket)
        assert [table.view()["crowd"]["joined"] for table in rooms] == [35] * 3


def test_the_pinboard_is_no_way_round_a_crowds_manners(server):
    [pupil] = Crowd(Table(server), 1).solvers
    with refused("rude_text"):
        Pinned(pupil, ["shit", *CLUES[0][1:]])
    with refused("chat_off"):
        Pinned(pupil).post(pupil, "lines", text="hello")
