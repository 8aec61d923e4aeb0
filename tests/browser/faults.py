"""Small servers in the test's own process: the app with faults, and someone else's page."""

from threading import Event, Thread

from werkzeug import Response
from werkzeug.serving import make_server

from lightsout.web.factory import create_app


class ThreadServer:
    def __init__(self, app):
        self._server = make_server("127.0.0.1", 0, app, threaded=True)
        self.url = f"http://127.0.0.1:{self._server.port}/"

    def __enter__(self):
        Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class Held:
    def __init__(self):
        self.arrived, self.released, self.answered = Event(), Event(), Event()

    def release(self):
        self.released.set()
        assert self.answered.wait(10)


class FaultyServer(ThreadServer):
    def __init__(self):
        super().__init__(self._answer)
        self._app = create_app()
        self._held = {}
        self._busy = {}

    def hold(self, path):
        """Keep the next request for `path` waiting until it is released."""
        self._held[path] = Held()
        return self._held[path]

    def be_busy(self, path, times):
        self._busy[path] = times

    def _answer(self, environ, start):
        path = environ["PATH_INFO"]
        if self._busy.get(path):
            self._busy[path] -= 1
            return Response('{"error": "busy"}', 503, {"Retry-After": "1"})(environ, start)
        held = self._held.pop(path, None)
        if held:
            held.arrived.set()
            held.released.wait(30)
        reply = self._app(environ, start)
        if held:
            held.answered.set()
        return reply
