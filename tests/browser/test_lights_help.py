import pytest

from tests.browser.players import lights_solution, play, win_lights
from tests.lights.oracle import toggled


def test_after_stray_presses_each_followed_hint_lowers_the_minimum_by_one(page):
    page.open().start(size=5, grade="easy")
    for stray in (0, 0), (2, 3), (4, 1):
        if stray not in lights_solution(page):
            page.by_mouse(stray)
    page.click("#hint")
    for left in range(len(lights_solution(page)), 0, -1):
        page.wait_text("#advice", f"win in {left} press")
        assert (len(lights_solution(page)), page.cells(".hinted")) == (left, set())
        page.choose("Show a cell")
        [cell] = page.cells(".hinted")
        page.by_mouse(cell)
    assert "sets no record" in page.text("#result")
    assert page.records()["lights/easy/5x5"] == {"played": 1, "won": 1}


def test_the_solution_follows_the_player_and_can_be_stepped_and_replayed(page):
    page.open().start(size=6, grade="easy")
    for _ in range(3):
        page.click("#hint")
    plan = page.wait(lambda: page.cells(".hinted"))
    assert toggled(6, 6, plan) == page.cells(".lit")
    page.by_mouse(stray := min(page.cells() - plan))
    assert page.cells(".hinted") == plan | {stray}
    page.choose("Back")
    page.choose("Step")
    assert page.cells(".hinted") == plan - {min(plan)}
    page.choose("Replay")
    page.wait_text("#result", "You won in 5 moves")


def test_an_unproved_par_is_called_best_known(page):
    page.open().start(size=39)
    page.wait_text("#par-name", "Best known")


@pytest.mark.parametrize(
    ("path", "fields"),
    [("", {"size": 4, "cols": 7}), ("", {"size": 6, "cols": 3}), ("light-up", {})],
)
def test_doing_what_the_lesson_says_wins(page, path, fields):
    page.open(path).start(**fields).click("#teach")
    steps = []
    while not page.shows("#result"):
        steps.append(page.text("#advice-title")[5])
        if steps[-1] == "2":
            page.choose("What does it call for?")
        else:
            play(page, sorted(page.cells(".hinted")))
    assert steps == sorted(steps)
    assert not path or set(steps) == set("1234")


def test_a_drawn_board_is_explained_repaired_and_played(page):
    page.open("editor").by_mouse((0, 0))
    assert page.cells(".lit") == {(0, 0)}
    page.click("#solve")
    page.wait_text("#advice", "1 of them is lit, an odd number")
    assert (0, 0) in page.cells(".noted")
    assert toggled(5, 5, page.cells(".noted")) == set()
    page.choose("Repair it")
    page.wait_text("#advice", "Solved in")
    lights = page.cells(".lit")
    assert toggled(5, 5, page.cells(".hinted")) == lights
    page.click("#play-it")
    page.wait(lambda: page.shows("#visiting"))
    assert page.cells(".lit") == lights
    win_lights(page)
    assert page.shows("#result")


def test_resizing_keeps_the_lights_that_still_fit(page):
    play(page.open("editor"), [(1, 2), (4, 0), (0, 4)])
    page.start(rows=6, cols=3)
    assert page.cells(".lit") == {(1, 2), (4, 0)}


def test_a_board_is_pasted_or_opened_and_a_bad_one_loses_nothing(page, tmp_path):
    (tmp_path / "board.csv").write_text("Énigme\n0\t1\t1\t0\n1\t0\t0\t0\n0\t0\t1\t1", "utf-16")
    page.open("editor").find("#file").send_keys(str(tmp_path / "board.csv"))
    page.wait_text("#advice", "Solved in 7 presses")
    lights = {(0, 1), (0, 2), (1, 0), (2, 2), (2, 3)}
    assert (page.size(), page.cells(".lit")) == ((3, 4), lights)

    page.failures_expected = True
    page.fill("#typed", "011\n10\n001")
    page.click("#read")
    page.wait_text("#form-error", "Line 2 has 2 cells, not 3.")
    assert (page.value("#typed"), page.cells(".lit")) == ("011\n10\n001", lights)
