"""The pages that belong to no one game."""

from flask import Blueprint, Response, request, url_for

from lightsout.web import openapi, reference
from lightsout.web.api import json_response
from lightsout.web.assets import asset
from lightsout.web.pages import page

blueprint = Blueprint("site", __name__)


@blueprint.get("/records")
def records() -> Response:
    return page("records.html")


@blueprint.get("/embed")
def embed_example() -> Response:
    return page("embed.html")


@blueprint.get("/openapi.json")
def openapi_document() -> Response:
    return json_response(openapi.document(request.script_root))


@blueprint.get("/docs")
def docs() -> Response:
    document = openapi.document(request.script_root)
    entries = reference.entries(document, request.url_root)
    return page("docs.html", info=document["info"], entries=entries)


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    home = url_for("lights.home")
    response = json_response(
        {
            "name": "Lights Out",
            "description": "Lights Out, Minesweeper, Tic-Tac-Toe and Concentration",
            "start_url": home,
            "scope": home,
            "display": "standalone",
            "background_color": "#11141c",
            "theme_color": "#11141c",
            "icons": [
                {"src": asset(f"icons/app-{side}.png"), "sizes": f"{side}x{side}"}
                for side in (192, 512)
            ],
        }
    )
    response.content_type = "application/manifest+json"
    return response
