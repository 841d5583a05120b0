"""What a page gets beyond a program: news, and only the changes while cards move."""

from tests.support.client import refused, request, seat_table


def kinds(view):
    return [event["kind"] for event in view["news"]["events"]]


def test_a_page_is_told_each_event_once_even_across_a_lost_connection(server):
    table = seat_table(server)
    ann, bob, _ = table
    with bob.socket("?news=all") as page, bob.socket() as program:
        assert kinds(page.view) == []
        table.join("Di")
        view = page.until(lambda view: len(view["players"]) == 4)
        assert (kinds(view), view["news"]["events"][0]["name"]) == (["joined"], "Di")
        assert "news" not in page.send("chat", text="hello")
        program.drain()
        assert "news" not in "".join(program.heard)
    ann.send("start")
    with bob.socket(f"?news={view['news']['told']}") as page:
        assert kinds(page.view) == ["dealt"]


def test_a_page_that_merges_each_move_has_the_whole_view(server):
    table = seat_table(server).start().write_all()
    _, bob, cy = table
    with cy.socket("?news=all") as page:
        table.lay(table.answer(), bob)
        bob.send("agree", rev=table.rev)
        assert [message["type"] for message in page.drain()] == ["moved"] * 5
        page.view.pop("news")
        assert page.view == cy.view()


def test_an_unknown_address_gets_the_page_but_an_unknown_route_gets_json(server):
    reply = request(server, "GET", "/nowhere", headers={"Accept": "text/html"})
    assert (reply.status, reply.headers.get_content_type()) == (404, "text/html")
    with refused("not_found", 404):
        request(server, "GET", "/api/nowhere", headers={"Accept": "text/html"}).json()
