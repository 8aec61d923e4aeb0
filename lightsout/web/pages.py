"""What every game has in common as a page: a menu entry, a full form and a framed form."""

from dataclasses import dataclass

from flask import Response, render_template

from lightsout.web.api import Api
from lightsout.web.headers import allow_framing


def page(template: str, status: int = 200, **context: object) -> Response:
    """Render a page. It names this release's scripts, so browsers must not reuse it unasked."""
    return Response(render_template(template, **context), status, {"Cache-Control": "no-cache"})


@dataclass(frozen=True)
class Game:
    """A game in the menu. Its blueprint's name is its name in addresses, icons and records."""

    title: str
    blueprint: Api


def add_game(blueprint: Api, title: str, path: str, template: str) -> Game:
    """Serve a game's page at `path`, and its compact form at `/embed/<name>`."""
    game = Game(title, blueprint)

    @blueprint.get(path)
    def home() -> Response:
        return page(template, game=game)

    @blueprint.get(f"/embed/{blueprint.name}")
    def embed() -> Response:
        allow_framing()
        return page(template, game=game, embedded=True)

    return game
