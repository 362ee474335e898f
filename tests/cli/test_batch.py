import json
import signal
import subprocess
from pathlib import Path

import pytest

from robochef.cli.batch import batch
from robochef.core.errors import Refusal
from robochef.workers.connection import connect
from robochef.workers.settings import Settings
from robochef.workers.supervisor import ROBOCHEF
from tests.service import eventually


def start(folder, environment, *arguments):
    return subprocess.Popen(
        [*ROBOCHEF, "batch", *arguments], cwd=folder, env=environment, stderr=subprocess.PIPE, text=True
    )


def finish(process):
    errors = process.communicate()[1]
    return process.returncode, errors


def test_a_batch_starts_and_stops_a_service_of_its_own(tmp_path):
    own = Settings(_env_file=None, home=tmp_path / "home", redis_url=None)
    environment = {name: value for name, value in own.environment().items() if name != "REDIS_URL"}
    (tmp_path / "in.csv").write_text("kind;ingredients;seed\n;chicken, lemon;1\n;bleach;\ncake;;\npairings;tomato;\n")
    status, errors = finish(start(tmp_path, environment, "in.csv", "--out", "out.jsonl", "--workers", "1"))
    assert status == 0 and "2 answered, 2 with an error" in errors
    recipe, unknown, kind, pairings = map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines())
    assert recipe["result"]["steps"] and pairings["result"]["foods"]
    assert unknown["error"].startswith("Line 3: ") and "bleach" in unknown["error"]
    assert kind["error"].startswith("Line 4: ")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["home", "in.csv", "out.jsonl"]
    with pytest.raises(Refusal, match="No Redis"):
        connect(own)


def test_an_interrupted_batch_spares_the_old_file_and_resumes(tmp_path, service_env):
    # Enough rows that neither run can finish, and remove its journal, before it is stopped.
    count = 4000
    rows = (json.dumps({"kind": "read", "recipe": f"{number} g rice"}) for number in range(1, count + 1))
    (tmp_path / "in.jsonl").write_text("\n".join(rows))
    out = tmp_path / "out.jsonl"
    out.write_text("the old results")
    size = 0
    for stop, expected in ((signal.SIGTERM, 130), (signal.SIGKILL, -9)):
        running = start(tmp_path, service_env, "in.jsonl", "--out", out)
        [journal] = eventually(lambda size=size: [p for p in tmp_path.glob("*.partial") if p.stat().st_size > size])
        running.send_signal(stop)
        assert finish(running)[0] == expected
        assert out.read_text() == "the old results"
        size = journal.stat().st_size
    with journal.open("a") as file:
        file.write('{"ok": tr')
    status, errors = finish(start(tmp_path, service_env, "in.jsonl", "--out", out))
    assert status == 0 and "Resuming after row" in errors
    amounts = [json.loads(line)["result"]["ingredients"][0]["quantity"] for line in out.read_text().splitlines()]
    assert amounts == list(range(1, count + 1)) and not journal.exists()


@pytest.mark.parametrize(
    ("file", "out", "words"),
    [
        ("missing.csv", "out.csv", "can't read missing.csv"),
        ("in.csv", "in.csv", "is the input file"),
        ("in.csv", "out.pdf", "can't write 'out.pdf'"),
        ("in.csv", "nowhere/out.csv", "can't write nowhere/out.csv"),
    ],
)
def test_a_wrong_path_is_refused_before_any_work(tmp_path, monkeypatch, file, out, words):
    monkeypatch.chdir(tmp_path)
    Path("in.csv").write_text("tofu\n")
    with pytest.raises(Refusal, match=words):
        batch(file, Path(out))
    assert Path("in.csv").read_text() == "tofu\n"
