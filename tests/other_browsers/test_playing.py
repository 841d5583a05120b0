"""Firefox and WebKit, at a phone's size."""

import os
from pathlib import Path

from tests.browser.harness.alone import daily_answer
from tests.other_browsers.drivers import HEIGHT, WIDTH
from tests.support.client import seat_table
from tests.support.waiting import eventually

CLUES = ["1001", "1002", "1003", "1004"]


def check_fit(visitor, screen):
    visitor.steady()
    if folder := os.environ.get("SCREENSHOTS"):
        visitor.driver.save_screenshot(Path(folder, f"{visitor.driver.name}-{screen}.png"))
    measure = "return [innerWidth, innerHeight, document.documentElement.scrollWidth]"
    width, height, content = visitor.driver.execute_script(measure)
    assert (width, height) == (WIDTH, HEIGHT)
    assert content <= WIDTH


def test_a_guest_plays_a_whole_game_through_a_restart_of_the_server(server, visitor):
    table = seat_table(server, ["Ann"])
    visitor.driver.get(f"{server.url}/r/{table.room}")
    visitor.find("form input").send_keys("Bob")
    visitor.press("Join")
    eventually(lambda: len(table.view()["players"]) == 2)
    ann, cy = table.host, table.join("Cy")
    table.start(first=0)

    visitor.find(".leaf input")
    table.remember(visitor.board())
    check_fit(visitor, "writing")
    visitor.write(CLUES)
    answer = ann.view()["own"]["cards"]
    table.write(ann)
    table.write(cy)

    visitor.find(".tabletop")
    server.stop()
    visitor.sees("Reconnecting")
    visitor.lay_out(answer)
    server.start()
    eventually(lambda: all(table.view()["table"]["slots"]))
    check_fit(visitor, "guessing")
    cy.send("agree", rev=table.rev)
    visitor.press("Check it")
    visitor.sees("6 points")
    visitor.press("Next board")

    eventually(lambda: table.view()["phase"] == "guessing")
    table.play_board(4)
    visitor.press("Next board")

    eventually(lambda: table.view()["phase"] == "guessing")
    table.lay(table.answer(), ann)
    ann.send("agree", rev=table.rev)
    visitor.press("Check it")
    visitor.press("See the total")
    visitor.sees("out of 18")
    assert visitor.find(".total b").text == "16"


def test_the_daily_clover_is_solved_and_is_still_solved_after_a_reload(server, visitor):
    visitor.driver.get(server.url)
    visitor.tap('a[href$="/daily"]')
    visitor.lay_out(daily_answer(server))
    visitor.press("Check it")
    visitor.sees("6 points")
    visitor.driver.refresh()
    visitor.sees("6 points")
    check_fit(visitor, "daily")


def test_an_error_in_a_page_reaches_the_tests(server, visitor):
    visitor.driver.get(server.url)
    add = "document.head.appendChild(document.createElement('script')).src = arguments[0]"
    visitor.driver.execute_script(add, f"/static/{server.site.assets.build}/faulty.js")
    assert "on purpose" in visitor.until(visitor.take_errors, "the error")
