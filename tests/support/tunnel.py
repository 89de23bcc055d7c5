"""A forward proxy (HTTP CONNECT or SOCKS 5) whose every tunnel ends at one loopback port."""

import contextlib
import select
import socket
import socketserver
import threading


class _Handler(socketserver.StreamRequestHandler):
    rbufsize = 0

    def handle(self):
        first = self.rfile.read(1)
        self.server.seen.append(self.socks() if first == b"\x05" else self.connect(first))
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", self.server.target)) as upstream:
            other = {self.connection: upstream, upstream: self.connection}
            while True:
                for ready in select.select(list(other), [], [])[0]:
                    if not (data := ready.recv(65536)):
                        return
                    other[ready].sendall(data)

    def connect(self, head):
        while not head.endswith(b"\r\n\r\n") and (line := self.rfile.readline()):
            head += line
        self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
        return head

    def socks(self):
        self.connection.recv(512)
        self.wfile.write(b"\x05\x00")
        request = self.connection.recv(512)
        self.wfile.write(b"\x05\x00\x00\x01" + bytes(6))
        return request


@contextlib.contextmanager
def tunnel(port):
    """Yields the proxy: `.address`, and `.seen`, the opening bytes of each tunnel."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Handler) as server:
        server.daemon_threads, server.target, server.seen = True, port, []
        server.address = f"127.0.0.1:{server.server_address[1]}"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
