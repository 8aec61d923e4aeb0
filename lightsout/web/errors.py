"""Turns every failure into a JSON error for scripts, or a page for people."""

from flask import Flask, Response, render_template, request
from pydantic import BaseModel, Field
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from lightsout.errors import InputError
from lightsout.web.api import json_response
from lightsout.web.menu import GAMES

TOO_LARGE = {"error": "the body must be at most 1 MB", "field": "body"}

_JSON_PATHS = {op.path for game in GAMES for op in game.blueprint.operations.values()}


class Error(BaseModel):
    """Why a request was refused."""

    error: str = Field(description="The cause, for people.")
    field: str | None = Field(description="The input at fault, if one is.")


def install(app: Flask) -> None:
    """Handle bad input and HTTP errors. Flask logs a crash and hands it on as a plain 500."""
    app.register_error_handler(InputError, _bad_input)
    app.register_error_handler(HTTPException, _http_error)


def _bad_input(error: InputError) -> Response:
    return json_response({"error": str(error), "field": error.field}, 400)


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    if request.path not in _JSON_PATHS:
        response = Response(render_template("error.html", error=error), status)
    elif status == 413:
        response = json_response(TOO_LARGE, status)
    elif isinstance(error, MethodNotAllowed):
        allowed = " or ".join(sorted(set(error.valid_methods or ()) - {"HEAD", "OPTIONS"}))
        message = f"{request.path} takes {allowed}, not {request.method}"
        response = json_response({"error": message, "field": None}, status)
    else:
        response = json_response({"error": error.description, "field": None}, status)
    response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    response.headers["Cache-Control"] = "no-store"
    return response
