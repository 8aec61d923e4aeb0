"""The `serve` command."""

import re
import signal
import sys
import threading
import webbrowser
from wsgiref.types import WSGIApplication

import click

from lightsout.launch.window import open_window


def _check_prefix(_context: click.Context, _option: click.Parameter, value: str) -> str:
    parts = [part for part in value.split("/") if part]
    if not all(re.fullmatch(r"[\w~-][\w.~-]*", part, re.ASCII) for part in parts):
        raise click.BadParameter("give a path of letters, digits and - _ . ~, like /games/lights")
    return "".join(f"/{part}" for part in parts)


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port",
    default=5000,
    type=click.IntRange(0, 65535),
    show_default=True,
    help="The port to listen on; 0 takes any free one.",
)
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@click.option("--window", is_flag=True, help="Play in a window; closing it stops the server.")
@click.option(
    "--url-prefix",
    default="",
    callback=_check_prefix,
    metavar="PATH",
    help="Serve under a sub-path, such as /games/lights.",
)
@click.pass_obj
def serve(
    app: WSGIApplication | None,
    host: str,
    port: int,
    no_browser: bool,
    window: bool,
    url_prefix: str,
) -> None:
    """Serve the games, and open them in a browser when run from a terminal."""
    if window and no_browser:
        raise click.UsageError("--window needs a browser, so it cannot go with --no-browser")
    # Imported here so that the other commands start without Flask.
    from lightsout.launch.server import listen, make_server
    from lightsout.web.factory import create_app

    listener = listen(host, port)
    server = make_server(app or create_app(), listener, url_prefix)
    name = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    name = f"[{name}]" if ":" in name else name
    url = f"http://{name}:{listener.getsockname()[1]}{url_prefix}/"

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        click.echo(f"Lights Out is at {url} (Ctrl-C stops it)")
        serving = threading.Thread(target=server.run, daemon=True)
        serving.start()
        if not (window and _played_in_window(url)):
            if window or (sys.stdout.isatty() and not no_browser):
                # In a thread, because a text-mode browser does not return until it is closed.
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
            # A wait without a timeout would be deaf to Ctrl-C on Windows.
            while serving.is_alive():
                serving.join(0.5)
    except KeyboardInterrupt:
        pass
    click.echo("Stopped.")


def _played_in_window(url: str) -> bool:
    """Show a window until it is closed, or say why there is none."""
    browser = open_window(url)
    if browser is None:
        click.echo("No Chrome, Chromium or Edge was found, so the default browser opens instead.")
        return False
    try:
        if browser.wait() == 0:
            return True
    finally:
        browser.terminate()
    click.echo("The window failed, so the default browser opens instead.")
    return False
