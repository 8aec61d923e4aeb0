"""Shows the game in a window of its own, borrowed from a Chromium-family browser."""

import os
import shutil
import subprocess
from pathlib import Path

import click

_COMMANDS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
    "brave-browser",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
)


def open_window(url: str) -> subprocess.Popen[bytes] | None:
    """Start a browser that ends when its window closes; `None` if there is no such browser."""
    found = (shutil.which(os.path.expandvars(command)) for command in _COMMANDS)
    browser = next(filter(None, found), None)
    if browser is None:
        return None
    # A profile of its own keeps the saved games, and makes this a process that we can wait for:
    # with the everyday profile, a running browser would take the window over.
    profile = Path(click.get_app_dir("lightsout")) / "window"
    command = [
        browser,
        # The page centres itself when it sees this parameter; only it knows the screen's size.
        f"--app={url}?window",
        f"--user-data-dir={profile}",
        "--no-first-run",
        "--no-default-browser-check",
        "--disable-background-mode",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--no-sandbox")
    return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
