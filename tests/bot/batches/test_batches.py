import json

import pytest

from robochef.bot.batches import cog
from tests.bot.doings import NOODLES
from tests.standin import Upload


@pytest.fixture(autouse=True)
def quick_progress(monkeypatch):
    monkeypatch.setattr(cog, "PROGRESS_SECONDS", 0.02)


async def test_ideas_come_back_as_a_private_cookbook(ann):
    message = await ann.command("batch", ideas="4 ideas with pumpkin").answer()
    await message.until(lambda: message.files)
    assert (message.text, message.private, message.controls) == ("Batch finished: 4 of 4 rows done.", True, {})
    assert message.files["robochef-batch.html"].lower().count(b"pumpkin") >= 4


async def test_any_kind_of_row_keeps_its_place_and_a_bad_one_has_its_line(ann):
    rows = [{"kind": "read", "recipe": NOODLES}, {"ingredients": "bleach"}, {"method": "paper"}]
    text = "\n".join(map(json.dumps, [*rows, {"kind": "pairings", "ingredients": "leek"}]))
    message = await ann.command("batch", file=Upload("rows.jsonl", text.encode()), format="jsonl").answer()
    await message.until(lambda: message.files)
    results = list(map(json.loads, message.files["robochef-batch.jsonl"].splitlines()))
    assert [result["ok"] for result in results] == [True, False, False, True]
    assert results[0]["result"]["title"] == "Peanut Chicken Noodles"
    assert "Line 2: " in message.text
    assert "Line 3: The paper method is only for the command line." in message.text


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({}, "Attach a file"),
        ({"file": Upload("long.txt", b"leek\n" * 1001)}, "1,000"),
        ({"file": Upload("photo.png", b"\x89PNG\0\0")}, "not a text file"),
        ({"file": Upload("huge.txt", b"a" * 5_000_001)}, "too large"),
    ],
)
async def test_a_bad_file_is_refused_whole(idle_stage, options, said):
    assert said in (await idle_stage.user().command("batch", **options).answer()).text
    assert await idle_stage.queue.batches() == []


async def test_progress_goes_on_after_a_restart_and_cancel_keeps_what_is_done(stage, ann):
    message = await ann.command("batch", ideas="1000 ideas with leek", format="jsonl").answer()
    await stage.restart()
    edits = len(message.edits)
    await message.until(lambda: len(message.edits) > edits and "left" in message.text)
    assert "of 1,000" in (await ann.command("status").answer()).text
    assert "Cancelled" in (await ann.press(message, "Cancel").answer()).text
    await message.until(lambda: message.files)
    done = [json.loads(line)["ok"] for line in message.files["robochef-batch.jsonl"].splitlines()]
    assert (len(done), done[0], done[-1]) == (1000, True, False)
    assert message.text.startswith(f"Batch cancelled: {sum(done)} of 1,000")


async def test_status_shows_only_ones_own_jobs_and_can_cancel(idle_stage):
    user, other = idle_stage.user(), idle_stage.user()
    await user.command("recipe", ingredients="leek").done()
    progress = await user.command("batch", ideas="leek").answer()
    status = await user.command("status").answer()
    assert status.private
    assert "Recipe with leek: **waiting**" in status.text
    assert "no jobs" in (await other.command("status").answer()).text
    await user.press(status, "Cancel my latest batch").answer()
    await progress.until(lambda: progress.files)
    assert "already finished" in (await user.press(status, "Cancel my latest batch").answer()).text


async def test_a_limit_refuses_at_once_and_says_when_to_retry(idle_stage):
    user = idle_stage.user()
    await user.command("batch", ideas="leek").answer()
    told = await user.command("batch", ideas="leek").answer()
    assert (told.private, told.controls, told.edits) == (True, {}, [])
    assert "again" in told.text
