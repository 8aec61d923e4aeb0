"""The examples in the manual and the docstrings do what they show."""

import doctest
import re
import shlex

import pytest
from click.testing import CliRunner

import lightsout
from lightsout.cli import main
from lightsout.lights import board, deal, solver
from lightsout.web.factory import create_app
from tests.servers import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TEXTS = {page: page.read_text(encoding="utf-8") for page in PAGES}
SESSIONS = [
    example
    for text in TEXTS.values()
    for example in re.findall(r"^\$ (.*)\n((?:(?!\$ |```).*\n)*)", text, re.MULTILINE)
]


@pytest.mark.parametrize("page", [p for p in PAGES if ">>>" in TEXTS[p]], ids=lambda p: p.name)
def test_python_in_the_manual(page):
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.parametrize("module", [lightsout, board, deal, solver])
def test_python_in_the_docstrings(module):
    result = doctest.testmod(module)
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.parametrize(("pipeline", "shown"), SESSIONS, ids=range(len(SESSIONS)))
def test_commands_in_the_manual(pipeline, shown):
    output = ""
    for program, *words in map(shlex.split, pipeline.split(" | ")):
        if program == "lightsout":
            output = CliRunner().invoke(main, words, input=output).stdout
        else:
            body = words[-2] if "--data-binary" in words else None
            method = "POST" if body else "GET"
            output = create_app().test_client().open(words[-1], method=method, data=body).text
    assert output == shown


def test_links_in_the_manual_lead_somewhere():
    for page, text in TEXTS.items():
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            target = (page.parent / path if path else page).read_text(encoding="utf-8")
            assert not anchor or f"# {anchor.replace('-', ' ')}\n" in target.lower()
