import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack
from http.client import HTTPConnection
from urllib.request import urlopen

import pytest

from tests.servers import APP, Server

needs_posix = pytest.mark.skipif(os.name != "posix", reason="uses signals and shell scripts")


def setup_from(server, query="rows=5&cols=5&seed=a"):
    with urlopen(f"{server.url}setup?{query}", timeout=10) as reply:
        return json.load(reply)


def test_a_seed_gives_the_same_board_from_any_copy_under_any_prefix():
    with (
        Server(env={**os.environ, "PYTHONHASHSEED": "1"}) as one,
        Server("--url-prefix", "games/lights/", env={**os.environ, "PYTHONHASHSEED": "2"}) as other,
    ):
        assert other.url.endswith("/games/lights/")
        assert setup_from(one) == setup_from(other)


def test_a_busy_port_gets_advice():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        ended = subprocess.run([*APP, "--port", port], capture_output=True, text=True, timeout=30)
    assert ended.returncode == 1
    assert ended.stderr.startswith(f"Error: port {port} is in use")


@needs_posix
def test_ctrl_c_ends_it_cleanly():
    # A job in the background inherits an order to ignore Ctrl-C.
    with Server(preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as server:
        setup_from(server)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(10) == 0
        assert server.process.stdout.read() == "Stopped.\n"


def test_it_answers_behind_200_idle_connections():
    with Server() as server, ExitStack() as idle:
        for _ in range(200):
            idle.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        assert len(setup_from(server)["lights"]) == 10


def test_a_huge_body_is_refused_in_json_before_it_is_sent():
    with Server() as server:
        connection = HTTPConnection("127.0.0.1", server.port, timeout=10)
        connection.request("POST", "/solve", headers={"Content-Length": str(10**10)})
        reply = connection.getresponse()
        assert (reply.status, json.load(reply)["field"]) == (413, "body")
        connection.close()


def fake_program(path, body):
    path.write_text(f"#!{sys.executable}\nimport sys\n{body}\n")
    path.chmod(0o755)


@needs_posix
def test_closing_the_window_stops_the_server(tmp_path):
    fake_program(
        tmp_path / "chromium",
        "from urllib.request import urlopen\n"
        "page = urlopen(sys.argv[1].removeprefix('--app=')).read()\n"
        f"open({str(tmp_path / 'seen')!r}, 'wb').write(page)",
    )
    with Server("--window", env={**os.environ, "PATH": str(tmp_path)}) as server:
        assert server.process.wait(30) == 0
    assert 'id="board"' in (tmp_path / "seen").read_text(encoding="utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere browsers are found off the PATH")
def test_without_a_suitable_browser_the_default_one_opens(tmp_path):
    fake_program(tmp_path / "default", "print('opened', sys.argv[1])")
    env = {**os.environ, "PATH": str(tmp_path), "BROWSER": str(tmp_path / "default")}
    with Server("--window", env=env) as server:
        assert "the default browser opens instead" in server.process.stdout.readline()
        assert server.process.stdout.readline() == f"opened {server.url}\n"
        assert setup_from(server)["rows"] == 5
