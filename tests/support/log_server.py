"""Stands in for kubelets' log endpoints, so that the real API server can serve the logs of pods that never ran."""

import contextlib
import ssl
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit


@contextlib.contextmanager
def log_server(cluster):
    """Yields the server. `server.logs` maps (namespace, pod, container) to text; a container of None means any."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            namespace, pod, container = urlsplit(self.path).path.split("/")[2:5]
            body = server.logs.get((namespace, pod, container), server.logs.get((namespace, pod, None), "")).encode()
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *args):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(cluster.directory / "certs/apiserver.crt", cluster.directory / "certs/apiserver.key")
    server.socket = tls.wrap_socket(server.socket, server_side=True)
    server.logs = {}
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield server
    finally:
        server.shutdown()
        server.server_close()
