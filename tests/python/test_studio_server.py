"""The studio's server, as its page and as other sites meet it."""

import http.client
import json
import os
import re
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

import pytest

LONG = {"command": "simulate", "options": {"games": 10**12, "max_turns": 1000}, "channel": "c"}


class Client:
    def __init__(self, address):
        self.address = urlsplit(address)

    def request(self, method, path, body=None, headers={}):
        connection = http.client.HTTPConnection(self.address.netloc, timeout=120)
        connection.request(method, path, body, {"Content-Type": "application/json", **headers})
        response = connection.getresponse()
        return response.status, response.read(), response.headers

    def call(self, name, **body):
        status, text, _ = self.request("POST", self.address.path + name, json.dumps(body))
        return status, json.loads(text)

    def wait_until_busy(self, channel):
        while self.call("progress", channel=channel)[1]["done"] is None:
            pass


@pytest.fixture
def client(start_studio):
    return Client(start_studio().address)


def test_it_gives_the_answers_of_the_commands(client, program):
    status, answer = client.call("ask", command="analyze", built_in="hasbro", game={"dice": "d8"})
    assert (status, answer["result"]) == (200, program.json("analyze", "hasbro", "--dice=d8"))
    status, answer = client.call("ask", command="show", game={"dice": "d"})
    assert (status, answer["option"]) == (400, "dice")


def test_each_run_has_its_own_token_on_the_loopback_alone(start_studio):
    first, second = (urlsplit(start_studio().address) for _ in range(2))
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[0-9a-f]{32}/", first.geturl())
    assert first.path != second.path
    listening = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:]]
    ours = [row[1] for row in listening if row[1].endswith(f":{first.port:04X}") and row[3] == "0A"]
    assert ours == [f"0100007F:{first.port:04X}"]


def test_other_sites_are_turned_away(client):
    root, port = client.address.path, client.address.port
    assert client.request("GET", root, headers={"Host": f"localhost:{port}"})[0] == 200
    for method, path, headers in (
        ("GET", "/", {}),
        ("GET", "/main.js", {}),
        ("POST", f"/{'0' * 32}/first", {}),
        ("GET", root, {"Host": f"rebound.example:{port}"}),
        ("POST", root + "first", {"Origin": "http://other.example"}),
        ("POST", root + "first", {"Origin": f"http://127.0.0.1:{port + 1}"}),
        ("POST", root + "first", {"Origin": "null"}),
        ("OPTIONS", root + "first", {"Origin": "http://other.example"}),
    ):
        status, body, answered = client.request(method, path, "{}", headers)
        assert status == 403 and root.encode() not in body
        assert "Access-Control-Allow-Origin" not in answered
    assert "frame-ancestors 'none'" in client.request("GET", root)[2]["Content-Security-Policy"]


def test_no_request_names_a_file(client, program):
    secret = program.folder / "secret.toml"
    secret.write_text('name = "hidden"')
    for question in (
        {"command": "plot", "format": "svg", "options": {"kind": "visits", "image": str(secret)}},
        {"command": "spectrum", "options": {"chain": str(secret)}},
        {"command": "chain"},
        {"command": "show", "options": {"output": "made.txt"}},
        {"command": "show", "game": str(secret)},
        {"command": "show", "built_in": str(secret)},
    ):
        assert client.call("ask", **question)[0] == 400, question
    named = client.call("ask", command="show", file_name=str(secret), file_text="squares = 9")
    assert named[1]["result"]["game"]["name"] == ""
    assert client.request("GET", client.address.path + "../secret.toml")[0] == 404
    assert [file.name for file in program.folder.iterdir()] == ["secret.toml"]


def test_bodies_and_work_have_limits(client):
    ask = client.address.path + "ask"
    assert client.request("POST", ask, " " * (2**20 + 1))[0] == 413
    assert client.request("POST", ask, "{}", {"Content-Encoding": "gzip"})[0] == 411
    assert client.request("POST", ask, "[" * 10**5)[0] == 400
    assert "1,600" in client.call("ask", command="show", game={"squares": 5e7})[1]["error"]
    assert client.call("ask", command="race", options={"players": 9})[0] == 400
    crowd = client.call("ask", command="race", built_in="goose", options={"players": 5})
    assert "2,000,000 positions" in crowd[1]["error"]
    assert client.call("ask", **LONG, seconds=0.1)[0] == 422


@pytest.mark.parametrize(
    "command, options",
    [
        ("distribution", {"turns": "0..9999999"}),
        ("distribution", {}),
        ("race", {"at": [1] * 50}),
        ("play", {}),
        ("simulate", {"max_turns": 10**12}),
        ("sweep", {"vary": "add"}),
        ("sweep", {"vary": "players=2..100"}),
        ("matrix", {"power": 100}),
        ("analyze", {"fractions": True}),
    ],
)
def test_what_could_fill_the_memory_is_refused(client, command, options):
    assert client.call("ask", command=command, options=options)[0] == 400


def test_the_browser_sees_no_token_and_outlives_ctrl_c(program):
    folder = program.folder
    os.mkfifo(folder / "told")
    opener = folder / "xdg-open"
    opener.write_text('#!/bin/sh\necho "$$ $*" > told\nread -r line < told\n')
    opener.chmod(0o755)
    environment = {**os.environ, "HOME": str(folder), "PATH": f"{folder}:{os.environ['PATH']}"}
    with subprocess.Popen(
        [program.path, "studio", "--port=0"],
        cwd=folder,
        env=environment,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as studio:
        try:
            address = studio.stdout.readline().strip()
            browser, name = (folder / "told").read_text().split()
            file = Path(name)
            assert file.parent == folder and urlsplit(address).path.strip("/") not in name
            assert file.stat().st_mode & 0o777 == 0o600 and f"url={address}" in file.read_text()
        finally:
            os.killpg(studio.pid, signal.SIGINT)
    assert not file.exists()
    assert os.getsid(int(browser)) == int(browser)
    (folder / "told").write_text("end\n")


def test_a_newer_question_ends_the_older_and_holds_up_no_other(client):
    with ThreadPoolExecutor() as pool:
        older = pool.submit(client.call, "ask", **LONG, serial=5)
        client.wait_until_busy("c")
        assert client.call("ask", **LONG, serial=4)[0] == 409
        assert client.call("ask", command="show", channel="other")[0] == 200
        assert not older.done()
        assert client.call("ask", command="show", channel="c", serial=6)[0] == 200
        assert older.result()[0] == 409


def test_a_port_in_use_is_explained(client, program):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for port in (taken.getsockname()[1], client.address.port):
            done = program.run("studio", "--no-open", "--port", port, check=False)
            assert (done.returncode, done.stdout) == (2, "")
            assert f"port {port} is in use" in done.stderr and "--port 864" in done.stderr
