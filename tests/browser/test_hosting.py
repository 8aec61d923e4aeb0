"""The games inside another site's page, and under a sub-path."""

import pytest
from werkzeug import Response

from tests.browser.faults import ThreadServer
from tests.browser.players import first_click, shared_link, win_lights
from tests.servers import Server


def host_page(markup):
    return ThreadServer(Response(f"<link rel=icon href=data:,>{markup}", mimetype="text/html"))


@pytest.mark.parametrize("game", ["", "minesweeper", "tictactoe", "concentration"])
def test_the_snippet_plays_on_a_second_origin_with_storage_denied(page, game):
    page.open(game).click("header summary")
    page.click("#embed")
    # A sandbox without allow-same-origin makes every use of storage throw.
    snippet = page.value("#copy-text").replace("<iframe", "<iframe sandbox=allow-scripts")
    with host_page(snippet) as host:
        page.open(host.url).driver.switch_to.frame(0)
        assert page.run("try { localStorage } catch { return 'denied' }") == "denied"
        page.start()
        assert page.run("return document.body.scrollHeight <= innerHeight")
        if game:
            page.by_mouse((1, 1))
            page.wait(lambda: page.cells(":is(.open, .mark-O, .face)"))
        else:
            win_lights(page)
            assert page.shows("#result")


def test_a_full_page_cannot_be_framed(page):
    page.refusal_expected = True
    with host_page(f"<iframe src={page.root}></iframe>") as host:
        page.open(host.url).driver.switch_to.frame(0)
        assert not page.all("#start")


def test_everything_follows_a_sub_path(page):
    with Server("--url-prefix", "/games/lights") as server:
        page.root = server.url
        page.open().start().click("#hint")
        page.wait_text("#advice", "You can win")
        assert shared_link(page).startswith(f"{server.url}#v1.")
        page.click("header a[href$=minesweeper]")
        page.wait(lambda: page.all("#flag-mode"))
        first_click(page.start())
        asked = page.run("return performance.getEntriesByType('resource').map(({name}) => name)")
        assert len(asked) > 10
        assert all(address.startswith(server.url) for address in asked)

        for button in page.open("docs").all("[data-target]"):
            button.click()
        page.wait(lambda: len(page.all("[data-target] + pre:not([hidden])")) == 7)
        assert '"error"' not in page.text("[data-target] + pre")
