import os
import pty
import select
import signal
import subprocess

import psutil
import pytest

from robochef.workers.settings import Settings
from robochef.workers.supervisor import ROBOCHEF

PASTE = "Pancakes\r1 cup flour\r1 egg\r1 cup milk\rWhisk and fry in a hot pan."


def piped(text, environment):
    return subprocess.run([*ROBOCHEF, "chat"], input=text, env=environment, capture_output=True, encoding="utf-8")


def test_a_piped_conversation(service_env):
    lines = "\ufeffchicken, leeks. I'm allergic to milk\r\n\r\nmake it vegan, for 2\nfor 6\na potato soup\nthanks\n"
    done = piped(lines, service_env)
    assert (done.returncode, done.stderr) == (0, "")
    _, first, vegan, six, soup = done.stdout.split("Understood: ")
    assert "chicken" in first and "Serves: 2" in vegan and "Serves: 6" in six
    for answer in (first, vegan, six, soup):
        assert "dairy-free" in answer.partition("Suits:")[2]
    assert not any(line.startswith(">") for line in done.stdout.splitlines())


def test_a_refusal_goes_to_standard_error_and_the_rest_is_answered(service_env):
    done = piped("bleach\nleeks", service_env)
    assert done.returncode == 1
    assert '"bleach"' in done.stderr and "bleach" not in done.stdout and "Ingredients" in done.stdout


def read_until(descriptor, wanted):
    seen = b""
    while wanted not in seen:
        assert select.select([descriptor], [], [], 60)[0], seen
        seen += os.read(descriptor, 4096)
    return seen


@pytest.mark.parametrize("key", [b"\x03", b"\x04"])
def test_a_paste_at_a_terminal_is_one_message(service_env, key):
    ours, theirs = pty.openpty()
    environment = service_env | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    with subprocess.Popen([*ROBOCHEF, "chat"], stdin=theirs, stdout=theirs, stderr=theirs, env=environment) as chat:
        try:
            pasting_on = b"\x1b[?2004h"
            read_until(ours, pasting_on)
            os.write(ours, f"\x1b[200~{PASTE}\x1b[201~\r".encode())
            answer = read_until(ours, b"Allergens: gluten, egg, milk")
            assert answer.count(b"Understood") == 1
            if pasting_on not in answer.partition(b"Allergens")[2]:
                read_until(ours, pasting_on)
            os.write(ours, key)
            assert chat.wait(60) == 0
        finally:
            chat.kill()
            os.close(ours)
            os.close(theirs)


def test_an_interrupt_stops_its_own_redis_and_worker(tmp_path):
    own = Settings(_env_file=None, home=tmp_path, redis_url=None)
    environment = {name: value for name, value in own.environment().items() if not name.endswith(("_URL", "LOG_LEVEL"))}
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*ROBOCHEF, "chat"], env=environment, **streams) as chat:
        chat.stdin.write(b"chicken, lemon\n")
        chat.stdin.flush()
        read_until(chat.stdout.fileno(), b"Allergens")
        children = psutil.Process(chat.pid).children(recursive=True)
        chat.send_signal(signal.SIGINT)
        assert (chat.wait(60), chat.stderr.read()) == (130, b"")
    assert len(children) >= 2
    assert psutil.wait_procs(children, timeout=10)[1] == []
