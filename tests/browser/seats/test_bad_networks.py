from playwright.sync_api import expect

from tests.browser.harness.person import attempt


def test_an_own_move_shows_before_the_server_has_heard_of_it(table, answer, sit, relay):
    network = relay()
    bob = sit(1, network.url)
    network.freeze()
    bob.lay(answer[0], 0)
    bob.sees_board([answer[0], None, None, None])
    assert table.view()["table"]["slots"] == [None] * 4
    network.mend()
    sit(2).sees_board([answer[0], None, None, None])


def test_a_refused_move_is_taken_back_and_its_maker_is_told(table, answer, sit, relay):
    network = relay()
    cy = sit(2, network.url)
    network.freeze()
    cy.place(answer[3][0], 0)
    table.attempt(2)
    network.mend()
    cy.sees("The table changed first, so your move was not made.")
    cy.sees_board([*answer[:2], None, None])
    cy.lay(answer[2], 2)
    sit(1).sees_board([*answer[:3], None])


def test_two_guessers_grab_one_card(answer, sit, relay):
    network = relay()
    bob, cy = sit(1, network.url), sit(2)
    network.freeze()
    bob.place(answer[0][0], 0)
    cy.place(answer[0][0], 1)
    expect(sit(0).slot(1)).to_contain_text(answer[0][0])
    network.mend()
    cy.sees_board(bob.board())
    for someone in (bob, cy):
        expect(someone.page.locator(".card")).to_have_count(5)


def test_a_board_is_played_through_300_ms_of_delay(table, answer, sit, relay):
    bob = sit(1, relay(delay=0.15).url)
    bob.lay_out(answer)
    bob.press("I agree")
    with table.watch() as watcher:
        rev = watcher.until(lambda view: view["table"]["agreed"] == [1])["table"]["rev"]
    table.at(2).send("agree", rev=rev)
    bob.sees("6 points")


def test_a_network_that_blocks_websockets_still_plays(answer, sit, relay):
    bob, cy = sit(1, relay(websockets=False).url), sit(2)
    attempt([bob, cy], answer)
    bob.sees("6 points")


def test_a_move_made_while_the_server_is_down_arrives_when_it_is_back(server, answer, sit):
    bob, cy = sit(1), sit(2)
    server.stop()
    bob.sees("Reconnecting")
    bob.lay(answer[0], 0)
    server.start()
    cy.sees_board([answer[0], None, None, None])


def test_a_first_visit_is_150_kb_or_less_and_stays_on_one_host(server, table, person):
    di, requests = person("Di"), []
    di.page.on("request", lambda request: requests.append(request))
    di.join(f"{server.url}/r/{table.room}")
    table.start()
    di.write()
    di.page.wait_for_load_state("networkidle")
    assert {request.url.split("/")[2] for request in requests} == {f"127.0.0.1:{server.port}"}
    sizes = [request.sizes() for request in requests]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    assert 50_000 < total <= 150_000
    assert sum("/static/" in request.url for request in requests) <= 10
