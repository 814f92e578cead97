"""The real server, as its clients and its operator see it."""

import http.client
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from prometheus_client.parser import text_string_to_metric_families


def metric(server, name, **labels):
    families = text_string_to_metric_families(server.request("/metrics").body.decode())
    return sum(
        sample.value
        for family in families
        for sample in family.samples
        if sample.name == name and sample.labels.items() >= labels.items()
    )


def test_ready_names_the_bundle(server, nounwise):
    ready = {"status": "ready", "bundle": nounwise.bundle.name, "missing_pipelines": []}
    assert server.request("/health/ready").json == ready


def test_metrics_add_up_over_workers(server):
    def totals():
        route = "/v1/relational/{noun}/{preposition}"
        return [
            metric(server, "nounwise_requests_total", route=route, status="200"),
            metric(server, "nounwise_request_duration_seconds_count", route=route),
            metric(server, "nounwise_answers_total", source="stored", confident="false"),
        ]

    before, start, sent = totals(), len(server.log("request")), 0
    with ThreadPoolExecutor(8) as pool:
        while not sent or len({entry["pid"] for entry in server.log("request")[start:]}) < 2:
            list(pool.map(server.request, ["/v1/relational/Xqzzt/an"] * 40))
            sent += 40
            assert sent < 4000
    assert totals() == [count + sent for count in before]


def test_logs_and_metrics_hold_no_callers_words(server):
    server.request("/v1/countability/secretword?secretword")
    server.request("/secretword", headers={"X-Request-ID": "a secretword"})
    server.request("/v1/relational", {"noun": "Haus", "preposition": "secretword"})
    question = {"noun": "secretword", "text": "Much secretword."}
    reply = server.request("/v1/countability", question, headers={"X-Request-ID": "job-7"})
    send(server, b"SECRETWORD /secretword HTTP/1.1\r\nHost: a\r\n\r\n")
    send(server, b"GET /secretword secretword HTTP/1.1\r\n\r\n")
    assert reply.headers["X-Request-ID"] == "job-7"
    (entry,) = [entry for entry in server.log("request") if entry["request_id"] == "job-7"]
    assert entry.items() >= {"method": "POST", "route": "/v1/countability", "status": 200}.items()
    assert (
        b"secretword"
        not in (server.log_path.read_bytes() + server.request("/metrics").body).lower()
    )


def send(server, data):
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as connection:
        connection.sendall(data)
        response = http.client.HTTPResponse(connection)
        response.begin()
        assert response.headers["Content-Type"] == "application/json"
        assert response.headers["X-Request-ID"]
        return response.status, json.loads(response.read())


POST = b"POST /v1/countability HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n"


@pytest.mark.parametrize(
    ("data", "code", "cause"),
    [
        (b"GET /v1/countability/%s HTTP/1.1\r\n\r\n" % (b"a" * 9000), 414, "8,190"),
        (b"GET / HTTP/1.1\r\nCookie: %s\r\n\r\n" % (b"a" * 9000), 431, "8,190"),
        (b"GET /v1/countability/blood pressure HTTP/1.1\r\n\r\n", 400, "not valid HTTP"),
        (b"\x16\x03\x01 hello\r\n\r\n", 400, "not valid HTTP"),
        (POST + b"Content-Length: many\r\n\r\n", 400, "not valid HTTP"),
        (POST + b"Transfer-Encoding: rot13\r\n\r\n", 400, "not valid HTTP"),
        (POST + b"Transfer-Encoding: chunked\r\n\r\nzz\r\n", 400, "badly framed"),
        (POST + b"Content-Length: 9000000\r\n\r\n", 413, "8,388,608"),
        (POST + b"Content-Length: 20000000\r\n\r\n" + b" " * 20_000_000, 413, "8,388,608"),
        (POST + b"Transfer-Encoding: chunked\r\n\r\n900000\r\n" + b" " * 0x900000, 413, "8,388"),
    ],
    ids=lambda value: ascii(value)[-30:],
)
def test_broken_http_gets_the_same_json_error(server, data, code, cause):
    status, error = send(server, data)
    assert error.keys() == {"code", "status", "message"}
    assert (status, error["code"]) == (code, code) and cause in error["message"]


def test_a_chunked_body_is_read(server):
    with closing(server.connect()) as connection:
        chunks = iter([b'{"noun": ', b'"dog"}'])
        connection.request("POST", "/v1/countability", chunks, {"Content-Type": "application/json"})
        assert json.load(connection.getresponse())["noun"] == "dog"


SIZE = 100_000


@pytest.mark.parametrize(
    ("path", "question", "piece"),
    [
        ("/v1/countability", {"noun": "dog"}, "dog"),
        ("/v1/countability", {"noun": "dog"}, "a dog "),
        ("/v1/relational", {"noun": "Angst", "preposition": "vor"}, "Angst vor Angst. "),
        ("/v1/analyze", {"language": "en"}, "a-"),
        ("/v1/analyze", {"language": "en"}, "\u0301\u0316"),
        ("/v1/analyze", {"language": "de"}, "Angst vor "),
    ],
)
def test_the_worst_texts_are_answered(server, path, question, piece):
    assert server.request(path, {**question, "text": piece * (SIZE // len(piece))}).status == 200
