"""The game's server. tests/play tests its page."""

import http.client
import json
import signal
import socket

from harness import ProgramTest


class Server(ProgramTest):
    def setUp(self):
        super().setUp()
        self.server = self.start("play", "--port", 0)
        self.port = int(self.server.stdout.readline().removeprefix("http://127.0.0.1:").rstrip("/\n"))

    def request(self, path, body=None, headers=None, method=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        self.addCleanup(connection.close)
        text = json.dumps(body) if isinstance(body, dict) else body
        connection.request(method or ("GET" if body is None else "POST"), path, text, headers or {})
        response = connection.getresponse()
        return response.status, response.read().decode()

    def ask(self, question, **fields):
        status, text = self.request(f"/api/{question}", fields)
        self.assertEqual(status, 200, text)
        return json.loads(text)

    def connect(self):
        connection = socket.create_connection(("127.0.0.1", self.port), timeout=60)
        self.addCleanup(connection.close)
        return connection

    def test_answers_come_from_the_engine(self):
        boards = {self.ask("shuffle", shape="2x2")["board"] for _ in range(60)}
        self.taquin("check", "--file", "-", stdin="\n".join(boards))
        self.assertNotIn("1 2/3 0", boards)
        self.assertEqual(self.ask("check", board="302581647")["inversions"], 10)
        solution = self.ask("solve", board="302581647")
        self.assertEqual((solution["length"], solution["optimal"]), (25, True))
        self.taquin("apply", "302581647", solution["moves"])
        self.assertEqual(self.ask("solve", board="2 1/3 0")["status"], "unsolvable")

    def test_bad_requests_get_their_cause_and_the_server_goes_on(self):
        shape = {"shape": "3x3"}
        for status, words, *request in (
            (403, "Host", "/", None, {"Host": f"other.example:{self.port}"}),
            (403, "Origin", "/api/shuffle", shape, {"Origin": "http://other.example"}),
            (403, "Origin", "/api/shuffle", shape, {"Origin": "null"}),
            (404, "nothing at", "/../CMakeLists.txt"),
            (404, "none of", "/api/other", shape),
            (405, "POST", "/api/solve"),
            (405, "GET", "/", "", {}, "DELETE"),
            (411, "Content-Length", "/api/check", iter([b"{}"])),
            (413, "64 KiB", "/api/check", "0" * 3_000_000),
            (415, "plain JSON", "/api/check", shape, {"Content-Encoding": "gzip"}),
            (400, "too long", "/", None, {f"X-{number}": "x" * 4000 for number in range(50)}),
            (400, "JSON object", "/api/check", b"\xff{"),
            (400, "plain values", "/api/check", "[" * 5000),
            (400, "as text", "/api/check", {"board": 5}),
            (400, "appears twice", "/api/solve", {"board": "1 1/2 0"}),
            (400, "8x8", "/api/shuffle", {"shape": "999x999"}),
            (400, "limit", "/api/shuffle", {"shape": "99999x99999"}),
            (400, "count", "/api/naive", {"shape": "3x3", "count": 10**18}),
        ):
            with self.subTest(words):
                answer = self.request(*request)
                self.assertEqual(answer[0], status)
                self.assertIn(words, json.loads(answer[1])["error"])
        self.assertIn("<title>Taquin", self.request("/")[1])

    def test_a_stalled_client_is_dropped_and_holds_up_nobody(self):
        stalled = self.connect()
        stalled.sendall(b"GET / HTTP/1.1\r\nHost: ")
        self.assertEqual(self.request("/main.js")[0], 200)
        self.assertIn(b"400", stalled.recv(100))

    def test_a_port_in_use(self):
        self.refuses(f"port {self.port}: it is in use", "play", "--port", self.port)

    def test_ctrl_c_stops_it_with_a_client_connected(self):
        self.connect()
        self.server.send_signal(signal.SIGINT)
        self.assertEqual(self.server.wait(timeout=60), 130)
