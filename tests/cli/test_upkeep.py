import subprocess

import pytest

from robochef.workers.connection import connect
from robochef.workers.keys import LASTING
from robochef.workers.supervisor import MISCONFIGURED, ROBOCHEF


@pytest.fixture
def run(tmp_path, service_env):
    def run(*arguments, **variables):
        environment = service_env | variables
        return subprocess.run([*ROBOCHEF, *arguments], cwd=tmp_path, env=environment, capture_output=True, text=True)

    return run


def test_doctor_reports_each_part_and_fails_on_a_bad_one(run):
    report = run("doctor", DISCORD_TOKEN="client-secret")
    assert [line.split()[0] for line in report.stdout.splitlines()] == ["ok", "ok", "ok", "FAIL"]
    assert report.returncode == 1 and "workers 1" in report.stdout and "client-secret" not in report.stdout


def test_health_is_by_role(run):
    assert run("health", "worker").returncode == 0
    assert "No bot" in run("health").stderr


def test_a_backup_moves_records_to_another_home(run, settings, tmp_path):
    with connect(settings) as connection:
        connection.set(LASTING + "profile:1", "vegan")
    assert run("backup", "saved.jsonl").returncode == 0
    assert (tmp_path / "saved.jsonl").stat().st_mode & 0o077 == 0
    other = {"REDIS_URL": "", "ROBOCHEF_HOME": str(tmp_path / "other")}
    assert "nothing to save" in run("backup", "saved.jsonl", **other).stderr
    assert run("restore", "saved.jsonl", **other).stdout == "Records restored: 1.\n"


@pytest.mark.parametrize(("command", "status"), [("up", 1), ("worker", MISCONFIGURED)])
def test_an_unreachable_redis_gets_one_sentence(run, tmp_path, command, status):
    result = run(command, REDIS_URL=f"unix://{tmp_path}/none")
    assert result.returncode == status and result.stderr.count("\n") == 1 and "REDIS_URL" in result.stderr


def test_the_bot_without_a_token_gets_one_sentence(run):
    result = run("bot")
    assert result.returncode == MISCONFIGURED and result.stderr.startswith("DISCORD_TOKEN is not set")
