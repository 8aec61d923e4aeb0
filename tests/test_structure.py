"""The rules of docs/architecture.md that a machine can check."""

import re
import subprocess
import sys

import lightsout
from tests.servers import ROOT

GAMES = {"lights", "minesweeper", "tictactoe", "concentration"}


def sources(folder, pattern):
    found = {
        path.relative_to(ROOT / folder): path.read_text(encoding="utf-8")
        for path in (ROOT / folder).rglob(pattern)
    }
    assert found
    return found.items()


def test_a_game_imports_neither_flask_nor_another_game():
    for path, text in sources("lightsout", "*.py"):
        if (game := path.parts[0].removesuffix(".py")) in GAMES:
            used = set(re.findall(r"^\s*(?:from|import) (?:lightsout\.)?(\w+)", text, re.M))
            assert not used & ({"flask", "pydantic", "web", "cli", "launch"} | GAMES - {game}), path


def test_the_shell_imports_no_game_and_rules_import_no_dom():
    for path, text in sources("static/js", "*.js"):
        imported = re.findall(r'from "([^"]+)"', text)
        assert all(re.match(r"\./|\.\./shell/|\.\./\.\./vendor/", each) for each in imported), path
        if path.name == "rules.js":
            assert set(imported) <= {"../shell/checks.js"}, path


def test_selecting_changing_and_requesting_go_through_jquery():
    banned = (
        r"getElements?By|querySelector|\bfetch\(|XMLHttpRequest|createElement|innerHTML|classList"
    )
    for path, text in sources("static/js", "*.js"):
        assert not re.search(banned + "|addEventListener|textContent|setAttribute", text), path


def test_the_library_is_four_names_and_starts_without_numpy_or_flask():
    assert lightsout.__all__ == ["Board", "Solution", "deal", "solve"]
    script = "import sys, lightsout.cli as c; c.solve(c.deal(9, 9)); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert not {"numpy", "flask", "pydantic"} & set(loaded)
