import csv
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from fourleaf.rooms.record.legends import Legend
from fourleaf.server.record_csv import as_csv
from tests.support.client import refused, seat_table


def dates(data, separator=","):
    lines = data.decode("utf-8-sig").splitlines()
    return [row["date"] for row in csv.DictReader(lines, delimiter=separator)]


def test_with_no_query_the_file_has_commas_and_instants_in_order_of_entry(server):
    table = seat_table(server)
    instant = table.play_game()["legends"][0]["date"]
    table.host.send("add_score", date="2020-02-02", players=["A", "B"], decoys=1, total=20)
    assert dates(table.get("legends.csv").body) == [instant, "2020-02-02"]
    # Chromium still gives some zones their old names.
    local = table.get("legends.csv?timezone=Asia/Calcutta&separator=%3B").body
    day = datetime.fromisoformat(instant).astimezone(ZoneInfo("Asia/Kolkata")).date()
    assert dates(local, ";") == ["2020-02-02", str(day)]


def test_each_day_follows_the_clocks_of_its_own_season():
    instants = ["2026-01-10T07:30:00Z", "2026-07-10T07:30:00Z"]
    games = [Legend(n, at, ("A", "B"), 1, (), 0, 24, ()) for n, at in enumerate(instants)]
    assert dates(as_csv(games, ZoneInfo("America/Los_Angeles"))) == ["2026-01-09", "2026-07-10"]


@pytest.mark.parametrize(
    "query",
    ["timezone=", "timezone=Mars/Olympus", "timezone=Europe", "timezone=../UTC", "separator=ab"],
)
def test_a_bad_zone_or_separator_is_refused_by_name(server, query):
    reply = seat_table(server).get(f"legends.csv?{query}")
    assert query.partition("=")[0].encode() in reply.body
    with refused("malformed", 400):
        reply.json()
