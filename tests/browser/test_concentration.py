import pytest

from tests.browser.players import HANDS, card_pairs, play

MARKUP = "<img src=x onerror=alert(1)>"


def play_deck(page, text):
    page.click("#own-deck")
    page.paste("#deck-text", text)
    page.click("#deck-read")
    page.wait(lambda: page.shows("#deck-preview"))
    preview = [cell.text for cell in page.all("#deck-pairs td")]
    with page.new_board():
        page.click("#deck-play")
    return preview


@pytest.mark.parametrize("hand", HANDS)
def test_a_solo_win_counts_turns(page, hand):
    pairs = card_pairs(page.open("concentration").start(pairs=3))
    play(page, [pairs[0][0], pairs[1][0], *pairs[2]], hand)
    page.reload()
    assert page.cells(".matched") == set(pairs[2])
    page.by_mouse(pairs[0][0])
    play(page, [pairs[0][1], *pairs[1]], hand)
    assert "You found every pair in 4 turns" in page.announced()
    assert page.records()["concentration/pictures/3-pairs"]["moves"] == 4


@pytest.mark.parametrize("hand", HANDS[:2])
@pytest.mark.parametrize(("first", "title"), [(3, "A draw"), (1, "Player 2 wins!")])
def test_two_players_take_turns_on_a_miss(page, hand, first, title):
    pairs = card_pairs(page.open("concentration").start(pairs=6, players=2))
    miss = [pairs[4][0], pairs[5][0]]
    turns = [*pairs[:first], miss, *pairs[first:]]
    play(page, [cell for turn in turns for cell in turn], hand)
    assert title in page.text("#result")
    assert page.text("#found") == f"{first}–{6 - first}"


def test_never_three_up_and_one_card_twice_is_nothing(page):
    (a, _), (b, _), (c, _), *_ = card_pairs(page.open("concentration").start(delay=0))
    play(page, [a, a])
    assert (page.cells(".face"), page.cells(".matched"), page.text("#moves")) == ({a}, set(), "0")
    page.by_mouse(b)
    assert page.cells(".face") == {a, b}
    page.by_mouse(c)
    assert (page.cells(".face"), page.text("#moves")) == ({c}, "1")
    backs = page.run(
        "return [...document.querySelectorAll('#board .back')]"
        ".map((cell) => cell.outerHTML.replace(/-?\\d+| reach/g, ''))"
    )
    assert len(set(backs)) == 1


def test_a_miss_turns_back_by_itself(page):
    (a, _), (b, _), *_ = card_pairs(page.open("concentration").start())
    play(page, [a, b])
    page.wait(lambda: not page.cells(".face"))


def test_every_built_in_face_is_drawn_and_named(page):
    pairs = card_pairs(page.open("concentration").start(pairs=18))
    play(page, [cell for pair in pairs for cell in pair])
    names = {page.cell(*first).accessible_name.split(": ")[1] for first, _ in pairs}
    assert len(names) == 18
    assert page.run("return [...board.querySelectorAll('use')].every((u) => u.getBBox().width)")


def test_an_own_deck_is_previewed_stays_text_and_fits_its_cards(page):
    faces = [
        MARKUP,
        "猫" * 80,
        "W" * 80,
        "a fairly long meaning, with quite a few words in it, to fill the card right up",
        "قطة",
        "Donaudampfschifffahrt",
    ]
    page.resize(360, 740)
    rows = "\n".join(f"{a}\t{b}" for a, b in zip(faces[::2], faces[1::2], strict=True))
    assert play_deck(page.open("concentration"), f"Word\tMeaning\n{rows}") == faces
    play(page, [cell for pair in card_pairs(page) for cell in pair])
    shown = page.run(
        "return [...board.querySelectorAll('span')]"
        ".map((face) => [face.textContent, face.scrollHeight <= face.parentNode.clientWidth + 1])"
    )
    assert dict(shown) == dict.fromkeys(faces, True)
    assert not page.all("main img[src=x], dialog img")


def test_cards_with_the_same_face_are_interchangeable(page):
    play_deck(page.open("concentration"), "bank,river\nbank,money")
    (bank, river), (other_bank, money) = card_pairs(page)
    play(page, [bank, money, other_bank, river])
    assert "2 turns" in page.text("#result")


def test_a_bad_line_of_a_file_is_named(page, tmp_path):
    page.failures_expected = True
    (tmp_path / "deck.csv").write_text("café;coffee\nthé\neau;water", "cp1252")
    page.open("concentration").click("#own-deck")
    page.find("#deck-file").send_keys(str(tmp_path / "deck.csv"))
    page.wait_text("#deck-error", "Line 2 (“thé”) has one face")
