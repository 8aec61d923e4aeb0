"""axe-core on every page, state and dialog, in both themes; and nothing scrolls sideways."""

import pytest

from tests.browser.page import FIXTURES
from tests.browser.players import card_pairs, first_click, play, win_lights


def lights(page):
    yield page.open()
    page.click("#rules summary")
    page.fill("#cols", 0)
    yield page.click("#start")
    page.start(cols=5).click("#teach")
    yield
    yield page.click("#pause")
    page.click("#resume")
    for opener, dialog in ("#help", "#keys-dialog"), ("#share", "#copy-dialog"):
        yield page.click(opener)
        page.click(f"{dialog} [data-close]")
    yield win_lights(page)
    yield page.click("header summary")
    yield page.open("docs").open("#v1.cut")


def modes(page):
    for path in "light-up", "daily", "sprint", "campaign":
        yield page.open(path).start()
    yield win_lights(page)
    page.open("editor").by_mouse((0, 0))
    page.click("#solve")
    yield page.wait(lambda: page.cells(".noted"))
    yield page.click("#setup summary")


def minesweeper(page):
    mines = first_click(page.open("minesweeper").start(level="custom", rows=9, cols=9, mines=20))
    page.click("#flag-mode")
    page.click("#hint")
    yield page.wait(lambda: page.cells(".hinted"))
    page.click("#flag-mode")
    yield page.by_mouse(min(mines))


def tictactoe(page):
    yield page.open("tictactoe").start(opponent="friend")
    yield play(page, [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)])


def concentration(page):
    yield play(page, card_pairs(page.open("concentration").start(players=2))[0])
    page.click("#own-deck")
    page.fill("#deck-text", "cat,chat\ndog,chien")
    page.click("#deck-read")
    yield page.wait(lambda: page.shows("#deck-preview"))
    with page.new_board():
        page.click("#deck-play")
    yield play(page, card_pairs(page)[0])


def others(page):
    page.open("records").find("#import").send_keys(str(FIXTURES / "records-v1.json"))
    yield page.wait_text("#records-status", "Imported")
    yield page.click("#reset-records")
    page.failures_expected = True
    for path in "docs", "embed", "embed/lights", "worksheet?rows=5&cols=5&par=3&count=4", "missing":
        yield page.open(path)


@pytest.mark.parametrize(("dark", "width"), [(False, 1280), (True, 320)])
@pytest.mark.parametrize("tour", [lights, modes, minesweeper, tictactoe, concentration, others])
def test_axe_finds_nothing(page, tour, dark, width):
    page.media(dark=dark)
    page.resize(width, 860)
    for stop, _ in enumerate(tour(page)):
        assert (stop, page.violations()) == (stop, [])
        assert page.run("const e = document.documentElement; return e.scrollWidth <= e.clientWidth")
