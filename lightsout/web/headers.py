"""The security headers of every reply."""

from flask import Flask, Response, g

_POLICY = (
    "default-src 'self'; script-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'"
)
_NOT_FRAMED = f"{_POLICY}; frame-ancestors 'none'"


def allow_framing() -> None:
    """Let any site show the reply to this request in a frame."""
    g.may_be_framed = True


def install(app: Flask) -> None:
    """Add the headers to all that `app` sends, errors included."""

    @app.after_request
    def add_headers(response: Response) -> Response:
        add = response.headers.add
        add("Content-Security-Policy", _POLICY if "may_be_framed" in g else _NOT_FRAMED)
        add("X-Content-Type-Options", "nosniff")
        # A sandboxed frame has no origin, so even our own scripts and routes are foreign to it.
        # Nothing here is private, and there are no cookies.
        add("Access-Control-Allow-Origin", "*")
        return response
