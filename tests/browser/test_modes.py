from datetime import datetime

import pytest

from lightsout import deal
from tests.browser.players import lights_solution, play, win_lights


@pytest.mark.parametrize(("grade", "par"), [("easy", 4), ("medium", 8), ("hard", 12)])
def test_a_grade_deals_its_par(page, grade, par):
    page.open().start(grade=grade)
    assert (len(lights_solution(page)), page.text("#par")) == (par, str(par))


def test_the_campaign_gives_stars_and_opens_one_level_at_a_time(page):
    page.open("campaign").start()
    assert (len(page.all("#map button")), len(page.all("#map button:enabled"))) == (50, 1)
    win_lights(page)
    with page.new_board():
        page.choose("Next level")
    play(page, [min(page.cells() - set(lights_solution(page)))] * 2)
    page.click("#map [aria-current]")
    assert page.text("#moves") == "2"
    win_lights(page)
    page.reload()
    assert page.text("#stars-won") == "5 of 150 stars"
    assert (len(page.all("#map button:enabled")), page.text("#start")) == (3, "Play level 3")


def test_all_fifty_levels_deal_and_rise_smoothly(page):
    won = ",".join(f'"lights/campaign/{n}":{{"played":1,"won":1}}' for n in range(1, 51))
    page.store({"lightsout:records": f'{{"version":1,"data":{{{won}}}}}'})
    page.open("campaign")
    side, par = 3, 1
    for level in range(1, 51):
        with page.new_board():
            page.run("document.querySelector(`[data-level='${arguments[0]}']`).click()", level)
        before, (side, par) = (side, par), (page.size()[0], len(lights_solution(page)))
        assert {side - before[0], par - before[1]} <= {0, 1}
        assert page.text("#par") == str(par)
    assert (side, par) == (8, 19)


def set_clock(page, moment, zone):
    """Open the daily page at this moment, somewhere in the world."""
    tab = page.driver.current_window_handle
    page.driver.emulation.set_timezone_override(timezone=zone, contexts=[tab])
    page.open("daily").run(
        "const now = arguments[0];"
        "window.Date = class extends window.Date {"
        "  constructor(...given) { super(...(given.length ? given : [now])) } };"
        "document.dispatchEvent(new Event('visibilitychange'))",
        datetime.fromisoformat(moment).timestamp() * 1000,
    )


def test_the_daily_puzzle_follows_the_calendar_date_in_any_time_zone(page):
    monday = set(deal(5, 5, seed="daily-2027-03-15", par=6).lights)
    for moment, zone, is_monday in [
        ("2027-03-14T11:30Z", "Pacific/Auckland", True),
        ("2027-03-14T11:30Z", "America/Los_Angeles", False),
        ("2027-03-16T06:30Z", "America/Los_Angeles", True),
        ("2027-03-16T07:30Z", "America/Los_Angeles", False),
    ]:
        set_clock(page, moment, zone)
        assert (page.start().cells(".lit") == monday) == is_monday


def test_a_streak_crosses_a_clock_change_and_breaks_on_a_missed_day(page):
    for day, before, after in (13, 0, 1), (14, 1, 2), (15, 2, 3), (17, 0, 1):
        set_clock(page, f"2027-03-{day}T12:00Z", "America/New_York")
        assert page.text("#streak").startswith(f"Streak: {before} ")
        moves = win_lights(page.start())
        assert page.text("#streak").startswith(f"Streak: {after} ")
    page.choose("Copy result")
    title, score, streak, address = page.value("#copy-text").split("\n")
    assert (title, streak) == ("Lights Out daily 2027-03-17 ★★★", "Streak: 1 day")
    assert score.startswith(f"{moves} moves (par 8) in 0:")
    assert address == f"{page.root}daily"


def test_a_sprint_counts_the_boards_cleared_in_a_minute(page):
    page.open("sprint").start()
    for _ in range(3):
        win_lights(page)
    page.pass_time(60_000)
    page.wait_text("#result", "You cleared 3 boards in one minute. Best: 3 boards.")
    assert page.text("#clock") == "0:00"
    with page.new_board():
        page.choose("Play again")
    page.pass_time(60_000)
    page.by_mouse(lights_solution(page)[0])
    page.wait_text("#result", "You cleared 0 boards in one minute. Best: 3 boards.")
    assert not page.find("#undo").is_enabled()
