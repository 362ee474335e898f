import os
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
import redis

from robochef.core.errors import Refusal
from robochef.workers.connection import connect
from robochef.workers.private_redis import PrivateRedis, server_program
from robochef.workers.settings import Settings
from tests.service import eventually


def reach(home, url=None):
    return connect(Settings(_env_file=None, home=home, redis_url=url))


@pytest.mark.parametrize("folder", ["home", "my home #1?", "long-" * 30])
def test_the_first_user_starts_it_and_the_last_stops_it(tmp_path, folder):
    home = tmp_path / folder
    first, second = PrivateRedis(home).__enter__(), PrivateRedis(home).__enter__()
    first.__exit__()
    assert reach(home).config_get("port") == {"port": "0"}
    second.__exit__()
    with pytest.raises(Refusal, match="No Redis is running"):
        reach(home)
    assert (home / "redis").stat().st_mode & 0o077 == 0


def test_commands_that_come_and_go_together_share_one_server(tmp_path):
    def visit(_):
        with PrivateRedis(tmp_path), reach(tmp_path) as connection:
            return connection.incr("visits")

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(visit, range(12))) == list(range(1, 13))
    with pytest.raises(Refusal):
        reach(tmp_path)


def test_a_confirmed_write_survives_a_kill(tmp_path):
    with PrivateRedis(tmp_path) as server:
        connection = reach(tmp_path)
        pid = connection.info()["process_id"]
        connection.set("saved", "soup")
        os.kill(pid, signal.SIGKILL)
        eventually(server.ensure)
        assert reach(tmp_path).get("saved") == "soup"


def test_a_missing_server_and_a_damaged_file_are_named(tmp_path, monkeypatch):
    (tmp_path / "redis").mkdir()
    (tmp_path / "redis" / "appendonly.aof").write_text("*x\r\nnot a log\r\n")
    with pytest.raises(Refusal, match=r"redis\.log"), PrivateRedis(tmp_path):
        pass
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Refusal, match="Redis is not installed"), PrivateRedis(tmp_path):
        pass


@pytest.fixture
def tls_port(tmp_path):
    """A server of our own on loopback, with a password and a self-signed certificate."""
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", certificate]
    subject = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*request, *subject], check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    options = f"--port 0 --bind 127.0.0.1 --tls-port {port} --tls-auth-clients no --requirepass p@ss".split()
    command = [server_program(), *options, "--tls-cert-file", certificate, "--tls-key-file", key]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        if not any(b"Ready to accept" in line for line in server.stdout):
            pytest.skip("this Redis was built without TLS")
        yield port
        server.kill()


async def test_a_url_can_carry_a_password_and_tls(tmp_path, tls_port):
    from robochef.workers.client import QueueClient

    address, trusted = f"127.0.0.1:{tls_port}", f"?ssl_ca_certs={tmp_path}/certificate.pem"
    url = f"rediss://:p%40ss@{address}{trusted}"
    assert isinstance(reach(tmp_path, url), redis.Redis)
    async with QueueClient(Settings(_env_file=None, redis_url=url)) as queue:
        assert (await queue.status()).waiting == 0
    with pytest.raises(Refusal, match="refused the password"):
        reach(tmp_path, f"rediss://:wrong@{address}{trusted}")
    with pytest.raises(Refusal, match="certificate") as untrusted:
        reach(tmp_path, f"rediss://:p%40ss@{address}")
    assert "p%40ss" not in str(untrusted.value)
