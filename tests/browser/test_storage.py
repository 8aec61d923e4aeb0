import json

import pytest

from tests.browser.page import FIXTURES
from tests.browser.players import win_lights

STORED = json.loads((FIXTURES / "storage-v1.json").read_text(encoding="utf-8"))
EXPORT = FIXTURES / "records-v1.json"
RECORDS = json.loads(EXPORT.read_text(encoding="utf-8"))["records"]


@pytest.mark.parametrize("path", STORED["pages"])
def test_version_1_storage_opens_whole(page, path):
    page.store(STORED["storage"])
    page.open(path)
    assert {where: page.describe(where) for where in STORED["pages"][path]} == STORED["pages"][path]
    assert page.text("#notices") == ""
    assert page.storage().keys() == STORED["storage"].keys()


def test_two_tabs_keep_their_own_games_and_add_up_their_records(page):
    first = page.driver.current_window_handle
    lights = page.open().start().cells(".lit")
    second = page.new_tab()
    page.open().start()
    page.driver.switch_to.window(first)
    page.reload()
    assert page.cells(".lit") == lights
    win_lights(page)
    page.driver.switch_to.window(second)
    win_lights(page)
    record = page.records()["lights/classic/5x5"]
    assert (record["played"], record["won"]) == (2, 2)


def test_the_back_button_finds_the_latest_game(page):
    page.open().start().by_mouse((0, 0))
    page.open("daily").open().start(size=6).by_mouse((1, 1))
    lights = page.cells(".lit")
    page.driver.back()
    page.driver.back()
    page.wait(lambda: page.cells(".lit") == lights)
    page.reload()
    assert page.cells(".lit") == lights


@pytest.mark.parametrize("text", ["{cut", "null", '{"version":1,"data":{"a/b/c":{"played":"x"}}}'])
def test_unreadable_data_is_set_aside(page, text):
    page.store({"lightsout:game:lights": text, "lightsout:records": text})
    win_lights(page.open().start())
    assert "set aside" in page.text("#notices")
    assert [value for key, value in page.storage().items() if "unreadable" in key] == [text] * 2
    assert page.records()["lights/classic/5x5"]["won"] == 1


def test_data_of_a_newer_version_is_left_untouched(page):
    newer = dict.fromkeys(["lightsout:game:lights", "lightsout:records"], '{"version":2,"data":7}')
    page.store(newer)
    win_lights(page.open().start())
    assert page.shows("#result")
    assert "left untouched" in page.text("#notices")
    assert page.storage() == newer


def test_full_storage_stops_no_game_and_erases_nothing(page):
    page.store(STORED["storage"])
    page.run(
        "for (let n = 0, size = 1 << 22; size; n++) {"
        "  try { localStorage.setItem(n, 'x'.repeat(size)) } catch { size >>= 1 } }"
    )
    win_lights(page.open().start(size=6))
    assert page.shows("#result")
    assert "full or blocked" in page.text("#notices")
    assert (
        page.records().items() >= json.loads(STORED["storage"]["lightsout:records"])["data"].items()
    )


def import_file(page, path):
    page.run("document.querySelector('#records-status').textContent = ''")
    page.find("#import").send_keys(str(path))
    return page.wait(lambda: page.text("#records-status"))


def test_records_are_imported_exported_and_reset_only_when_confirmed(page, downloads):
    page.open("records")
    for _ in range(2):
        assert import_file(page, EXPORT).startswith("Imported")
        assert page.records() == RECORDS
    assert len(page.all("tbody tr")) == len(RECORDS)
    page.click("#export")
    saved = downloads / "lightsout-records.json"
    page.wait(lambda: saved.exists() and saved.stat().st_size)
    assert json.loads(saved.read_text(encoding="utf-8"))["records"] == RECORDS

    page.click("#reset-records")
    page.choose("Keep them")
    assert page.records() == RECORDS
    page.click("#reset-records")
    page.choose("Erase them")
    assert page.all("tbody tr") == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_saved_again_by_an_editor_imports(page, tmp_path, encoding):
    (tmp_path / "records.json").write_text(
        EXPORT.read_text(encoding="utf-8"), encoding, newline="\r\n"
    )
    import_file(page.open("records"), tmp_path / "records.json")
    assert page.records() == RECORDS


def test_a_bad_import_changes_nothing(page, tmp_path):
    good = {
        "format": "lightsout-records",
        "version": 1,
        "records": {"a/b/c": {"played": 1, "won": 1}},
    }

    def with_record(key, entry):
        return json.dumps({**good, "records": {**good["records"], key: entry}})

    import_file(page.open("records"), EXPORT)
    for text, cause in [
        ("", "is not JSON"),
        (json.dumps(good)[:-3], "cut short"),
        ("[" * 100_000 + "]" * 100_000, "not"),
        (" " * 2**20 + "{}", "over 1 MB"),
        (json.dumps({**good, "version": 2}), "a newer version"),
        (with_record("x/y/z", {"played": 1, "won": 2}), "“x/y/z” is damaged"),
        (with_record("x/y/z", {"played": 1, "won": 1, "ms": -1}), "is damaged"),
        (with_record("__proto__", {"played": 1, "won": 1}), "is damaged"),
        (with_record("<b>/y/z", {"played": 1, "won": 1}), "“<b>/y/z” is damaged"),
    ]:
        (tmp_path / "bad.json").write_text(text, encoding="utf-8")
        status = import_file(page, tmp_path / "bad.json")
        assert status.startswith("Nothing was imported")
        assert cause in status
        assert page.records() == RECORDS
