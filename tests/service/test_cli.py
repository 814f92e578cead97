import io
import json
import socket
from pathlib import Path

import pytest

from nounwise.service import cli

ENGLISH = "We bought too much furniture."
GERMAN = "Sein Interesse für Bücher wächst."


@pytest.fixture
def run(capfd, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    Path("en.txt").write_text(ENGLISH)
    Path("de.txt").write_text(GERMAN, encoding="cp1252")

    def run(command, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        status = cli.main(command.split())
        return status, *capfd.readouterr()

    return run


@pytest.mark.parametrize(
    ("command", "ask"),
    [
        ("countability dogs furniture", lambda n: n.countability_batch(["dogs", "furniture"])),
        (
            "countability furniture --text en.txt",
            lambda n: [n.countability("furniture", text=ENGLISH)],
        ),
        (
            "relational Interesse für --text de.txt --source snippet",
            lambda n: [n.relational("Interesse", "für", text=GERMAN, source="snippet")],
        ),
        ("relational Interesse", lambda n: [n.profile("Interesse")]),
        ("relational Interesse --text de.txt", lambda n: [n.profile("Interesse", text=GERMAN)]),
        ("analyze de.txt --language de", lambda n: [n.analyze(GERMAN, "de")]),
        ("analyze --lines", lambda n: n.analyze_batch([ENGLISH, "", "A dog."], "en")),
        ("models", lambda n: [n.bundle.manifest]),
    ],
)
def test_commands_give_pythons_answers(run, nounwise, command, ask):
    status, output, errors = run(command, f"{ENGLISH}\n\nA dog.\n")
    assert (status, errors) == (0, "")
    assert [json.loads(line) for line in output.splitlines()] == ask(nounwise)


def test_export_lists_what_it_leaves_out_on_standard_error(run):
    Path("known.txt").write_text("book\n")
    status, output, errors = run("export - --format tdl --skip known.txt", "furniture\r\nbook\r\n")
    assert status == 0
    assert "furniture_n1 := n_-_m_le" in output and "book" not in output
    assert errors.startswith("book")


def test_export_takes_more_words_than_a_batch(run, monkeypatch):
    monkeypatch.setattr(cli.limits, "BATCH_ITEMS", 2)
    words = ["book", "dog", "furniture"]
    _, output, _ = run("export - --format jsonl", "\n".join(words))
    assert [json.loads(line)["noun"] for line in output.splitlines()] == words


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("countability", "Missing argument"),
        ("countability dog --text gone.txt", "gone.txt: No such file"),
        ("countability dog --text .", "Is a directory"),
        ("countability dog --source snippet", "needs a text"),
        ("countability dog --bundle .", "not a bundle"),
        ("countability caf\udce9", "not valid Unicode"),
        ("relational Haus of", "für"),
        ("export en.txt", "--format"),
        ("serve --workers 0", "--workers"),
        ("serve --bind 8000", "HOST:PORT"),
        ("serve --bind :8000", "HOST:PORT"),
        ("serve --bind 127.0.0.1:99999", "port must be"),
        ("serve --bind unix:gone/socket", "folder does not exist"),
        ("serve --bind 127.0.0.1:0 --bundle gone", "no such folder"),
        ("conjugate", "No such command"),
    ],
)
def test_errors_are_one_line(run, command, cause):
    status, output, errors = run(command)
    assert status and not output
    assert errors.count("\n") == 1 and cause in errors


def test_a_port_in_use_is_one_line(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, errors = run(f"serve --bind 127.0.0.1:{taken.getsockname()[1]}")
    assert status == 1 and errors.count("\n") == 1 and "in use" in errors


def test_settings_come_from_flags_then_variables_and_default_to_loopback(run, monkeypatch):
    from nounwise.service import server

    settings = {}
    monkeypatch.setattr(server, "serve", settings.update)
    monkeypatch.setenv("PORT", "9000")
    monkeypatch.setenv("NOUNWISE_WORKERS", "3")
    monkeypatch.setenv("NOUNWISE_LOG_LEVEL", "ERROR")
    run("serve --workers 5")
    assert (
        settings.items() >= {"bind": "127.0.0.1:8000", "workers": 5, "log_level": "error"}.items()
    )
    monkeypatch.setenv("NOUNWISE_WORKERS", "many")
    assert "NOUNWISE_WORKERS" in run("serve")[2]


def test_the_settings_table_has_every_setting():
    manual = (Path(__file__).parents[2] / "docs" / "operations.md").read_text(encoding="utf-8")
    for option in cli.serve.params:
        assert f"| `{option.opts[0]}" in manual and f"| `{option.envvar}` |" in manual
