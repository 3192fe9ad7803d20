"""A way to a local server that can be slowed and cut."""

import queue
import socket
import threading
import time
from contextlib import suppress
from urllib.parse import urlsplit


def _start(job, *arguments):
    threading.Thread(target=job, args=arguments, daemon=True).start()


class Link:
    """Passes bytes on after `delay` seconds each way. Open its `url` in place of the server's."""

    def __init__(self, url, delay):
        self.delay, self._server = delay, urlsplit(url)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._own = f"127.0.0.1:{self._listener.getsockname()[1]}"
        self.url = url.replace(self._server.netloc, self._own)
        self._sockets, self._is_up = [], True
        _start(self._accept)

    def go_quiet(self):
        """Lose all that is sent, with neither end told: a phone walking out of range."""
        self._is_up = False

    def cut(self):
        """Close every connection, and take no more."""
        self._is_up = False
        while self._sockets:
            with suppress(OSError), self._sockets.pop() as each:
                each.shutdown(socket.SHUT_RDWR)

    def mend(self):
        """Take new connections again. The old ones are closed."""
        self.cut()
        self._is_up = True

    def close(self):
        self.cut()
        with suppress(OSError), self._listener:
            self._listener.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        while True:
            try:
                near, _ = self._listener.accept()
            except OSError:
                return
            try:
                if not self._is_up:
                    raise ConnectionRefusedError
                far = socket.create_connection((self._server.hostname, self._server.port))
            except OSError:
                near.close()
                continue
            self._sockets += [near, far]
            for source, target in ((near, far), (far, near)):
                _start(self._read, source, waiting := queue.SimpleQueue())
                _start(self._write, waiting, target, target is far)

    def _read(self, source, waiting):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                if self._is_up:
                    waiting.put((time.monotonic() + self.delay, data))
        waiting.put(None)

    def _write(self, waiting, target, is_to_server):
        with suppress(OSError):
            for due, data in iter(waiting.get, None):
                time.sleep(max(0, due - time.monotonic()))
                if is_to_server:  # It answers only to its own address.
                    data = data.replace(self._own.encode(), self._server.netloc.encode())
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)
