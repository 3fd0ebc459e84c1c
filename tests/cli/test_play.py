"""The game's server. tests/play tests its page."""

import http.client
import json
import resource
import select
import signal
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

from harness import ProgramTest

# No search proves an optimum for this board, so each runs until it is ended.
ENDLESS = "/".join(" ".join(str(35 - 6 * row - column) for column in range(6)) for row in range(6))
ENDLESS = ENDLESS.replace("35 34", "34 35")


class Server(ProgramTest):
    def setUp(self):
        super().setUp()
        self.serve()

    def serve(self, *arguments, **options):
        self.server = self.start("play", "--port", 0, *arguments, **options)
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

    def send_head(self, line, *headers):
        connection = self.connect()
        connection.sendall("\r\n".join((line, f"Host: localhost:{self.port}", *headers, "", "")).encode())
        return connection

    def start_endless_search(self):
        body = json.dumps({"board": ENDLESS}).encode()
        connection = self.send_head("POST /api/solve HTTP/1.1", f"Content-Length: {len(body)}")
        connection.sendall(body)
        return connection

    def occupy_the_solver(self):
        """Returns the clients of two running searches. That a third is refused shows that they run."""
        self.serve("--time-limit", 3600, "--threads", 1)
        clients = [self.start_endless_search() for _ in range(3)]
        (refused,), _, _ = select.select(clients, [], [], 60)
        self.assertIn(b" 429 ", refused.recv(100))
        return [client for client in clients if client is not refused]

    def test_answers_come_from_the_engine(self):
        boards = {self.ask("shuffle", shape="2x2")["board"] for _ in range(60)}
        self.taquin("check", "--file", "-", stdin="\n".join(boards))
        self.assertNotIn("1 2/3 0", boards)
        self.assertEqual(self.ask("check", board="302581647")["inversions"], 10)
        solution = self.ask("solve", board="302581647")
        self.assertEqual((solution["length"], solution["optimal"]), (25, True))
        self.taquin("apply", "302581647", solution["moves"])
        self.assertEqual(self.ask("solve", board="2 1/3 0")["status"], "unsolvable")

    def test_the_reason_among_walls_is_that_of_check(self):
        for board, words in (("1 2 3/4 = 5/6 0 7", "turning can make"),
                             ("2 1 3/4 = 5/6 7 0", "no turn makes"),
                             ("7 2 3 4/5 6 = 1/8 9 = 0", "tile 7 can never leave"),
                             ("2 1 3/4 5 6/= 7 0", "odd order, with 1 inversion,"),
                             ("2 3 1/4 5 6/= 0 7", "even order, with 2 inversions")):
            with self.subTest(board):
                answer = self.ask("check", board=board)
                self.assertIn(words, answer["reason"])
                told = self.taquin("check", board, "--explain", code=0 if answer["solvable"] else 1).stdout
                self.assertEqual(answer["reason"], told.splitlines()[-1].strip())

    def test_each_block_has_its_kind(self):
        for shape, kinds in (("3x3:torus", ["odd"]), ("4x4:torus", ["bipartite"]), ("3x3:walls=4", ["cycle"]),
                             ("2x3:walls=0", ["cycle", "edge"])):
            self.assertEqual(sorted(self.ask("shuffle", shape=shape)["block_kinds"]), kinds, shape)

    def test_the_share_of_solvable_boards(self):
        for shape, one_in in (("2x2", 2), ("8x8", 2), ("3x3x3", 2), ("4x4:torus", 2), ("3x4:torus", 1),
                              ("7x7:torus", 1), ("3x3:walls=4", 720), ("4x4:walls=5", 2)):
            self.assertEqual(self.ask("shuffle", shape=shape)["one_in"], one_in, shape)

    def test_a_pasted_board_has_no_columns_and_may_draw_a_notice(self):
        for board in ("1 2 3 4 5 6 7 8 9 0", "3 0 2 5 8 1 6 4 7 7\n", "1 2 3\n4 5 6\n# 7 8"):
            self.assertEqual(self.request("/api/check", {"board": board})[0], 400)
        self.assertNotIn("notice", self.ask("check", board="board = [[4, 1, 2], [0, 5, 3]]"))
        self.assertIn("'torus'", self.ask("check", board='{"board": "1 2/3 0", "torus": true}')["notice"])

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
            (400, "too long", "/", None, {"X-One": "x" * 100_000}),
            (400, "malformed", "/", None, {"Content-Length": "many"}),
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

    def test_a_connection_that_sent_nothing_is_closed_without_a_word(self):
        waiting, leaving = self.connect(), self.connect()
        leaving.shutdown(socket.SHUT_WR)
        self.assertEqual((leaving.recv(100), waiting.recv(100)), (b"", b""))

    def test_silent_connections_give_up_their_places(self):
        for _ in range(300):  # more than are served at once
            self.connect().close()
        self.assertEqual(self.request("/")[0], 200)

    def test_a_crowd_of_clients_all_get_answers(self):
        crowd = 300  # more than are served at once
        together = threading.Barrier(crowd)

        def visit(_):
            together.wait()
            return self.ask("check", board="302581647")["inversions"]

        with ThreadPoolExecutor(crowd) as pool:
            self.assertEqual(list(pool.map(visit, range(crowd))), [10] * crowd)

    def test_a_request_may_come_a_byte_at_a_time_and_ask_leave_for_its_body(self):
        body = b'{"board": "302581647"}'
        connection = self.connect()
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        head = f"POST /api/check HTTP/1.1\r\nhost: localhost:{self.port}\r\ncontent-length: {len(body)}\r\n"
        for byte in f"{head}Expect: 100-continue\r\n\r\n".encode():
            connection.sendall(bytes([byte]))
        self.assertIn(b" 100 ", connection.recv(100))
        for byte in body:
            connection.sendall(bytes([byte]))
        with connection.makefile("rb") as answer:
            self.assertIn(b'"inversions":10', answer.read())

    def test_head_gets_the_headers_of_get_and_no_body(self):
        with self.send_head("HEAD /?shape=3x3 HTTP/1.1").makefile("rb") as answer:
            head, body = answer.read().decode().split("\r\n\r\n")
        self.assertEqual(body, "")
        for line in (
            "HTTP/1.1 200 OK",
            f"Content-Length: {len(self.request('/')[1].encode())}",
            "Content-Type: text/html; charset=utf-8",
            "Content-Security-Policy: default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
            "X-Content-Type-Options: nosniff",
        ):
            self.assertIn(line, head.splitlines())

    def test_a_search_ends_when_its_client_hangs_up_or_the_server_stops(self):
        client, other = self.occupy_the_solver()
        # The server cannot tell this from a full close, and the answer shows when the search has ended.
        client.shutdown(socket.SHUT_WR)
        self.assertIn(b" 200 ", client.recv(100))
        self.assertEqual(self.ask("solve", board="302581647")["length"], 25)
        self.assertEqual(select.select([other], [], [], 0)[0], [], "the other search has ended too")
        self.server.terminate()
        self.assertEqual(self.server.wait(timeout=60), 143)

    def test_it_goes_on_where_no_thread_can_be_made(self):
        self.serve(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_STACK, (1 << 30, 1 << 30)))
        # A new thread's stack is as large as that limit, and so does not fit in this one.
        usual = resource.prlimit(self.server.pid, resource.RLIMIT_AS)
        with open(f"/proc/{self.server.pid}/statm") as sizes:
            mapped = int(sizes.read().split()[0]) * resource.getpagesize()
        resource.prlimit(self.server.pid, resource.RLIMIT_AS, (mapped + (1 << 28), usual[1]))
        self.assertEqual(self.request("/")[0], 500)
        resource.prlimit(self.server.pid, resource.RLIMIT_AS, usual)
        self.assertEqual(self.request("/")[0], 200)

    def test_a_port_in_use(self):
        self.refuses(f"port {self.port}: it is in use", "play", "--port", self.port)

    def test_ctrl_c_stops_it_with_a_client_connected(self):
        self.connect()
        self.server.send_signal(signal.SIGINT)
        self.assertEqual(self.server.wait(timeout=60), 130)
