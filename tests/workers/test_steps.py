"""The order in which jobs are taken, and the races between workers, played one step at a time on a real Redis."""

import pytest
import redis
from rq import Queue
from rq.serializers import JSONSerializer

from robochef.core.batch.rows import Row
from robochef.core.requests import ReadRequest
from robochef.core.results import Outcome
from robochef.workers.connection import connect, redis_url, script, step
from robochef.workers.tickets import Owner, State

EGGS = ReadRequest(recipe="2 eggs")
ANN = Owner("ann", "kitchen")


def saying(words):
    return Outcome(ok=False, error=words).model_dump_json()


class Hand:
    def __init__(self, connection):
        self.run = connection.register_script(script())

    def claim(self, lease=60):
        claimed = self.run(args=step("claim", lease=lease, gave_up=saying("Gave up.")))
        return claimed[0] if isinstance(claimed, list) else claimed

    def finish(self, job, words="Done."):
        self.run(args=step("finish", job=job, ending="refused", outcome=saying(words), seconds=0))


@pytest.fixture
def hand(idle_settings):
    with connect(idle_settings) as connection:
        yield Hand(connection)


def rows(count):
    return [Row(line, EGGS) for line in range(1, count + 1)]


async def test_rq_reads_a_job_as_its_own(idle_queue, idle_settings):
    await idle_queue.submit("a", EGGS, ANN)
    with redis.Redis.from_url(redis_url(idle_settings)) as connection:
        [job] = Queue("robochef", connection=connection, serializer=JSONSerializer).jobs
    assert job.func_name == "robochef.workers.jobs.answer"
    assert ReadRequest.model_validate_json(job.args[0]) == EGGS


async def test_an_interactive_request_goes_ahead_of_batch_rows(idle_queue, hand):
    await idle_queue.submit_batch("big", rows(5), ANN)
    assert hand.claim() == "row0-big"
    await idle_queue.submit("a", EGGS, ANN)
    assert [hand.claim(), hand.claim()] == ["request-a", "row1-big"]


async def test_servers_get_equal_turns_however_many_batches_they_run(idle_queue, hand):
    for user in ("a", "b", "c"):
        await idle_queue.submit_batch(user, rows(10), Owner(user, "busy"))
    await idle_queue.submit_batch("d", rows(6), Owner("d", "quiet"))
    taken = [hand.claim().split("-")[1] for _ in range(12)]
    assert [taken.count(name) for name in "abcd"] == [2, 2, 2, 6]
    assert len({hand.claim() for _ in range(24)}) == 24
    assert hand.claim() is None


async def test_a_job_finished_by_its_worker_and_by_the_one_that_swept_it_has_one_result(idle_queue, hand):
    await idle_queue.submit("a", EGGS, ANN)
    assert hand.claim(lease=-1) == hand.claim() == "request-a"
    hand.finish("request-a", "First.")
    hand.finish("request-a", "Second.")
    assert (await idle_queue.ticket("a")).outcome.error == "First."
    status = await idle_queue.status()
    assert (status.undelivered, status.running, status.waiting) == (1, 0, 0)


async def test_a_job_finished_while_it_waits_for_its_second_try_is_not_run_again(idle_queue, hand):
    for name in "ab":
        await idle_queue.submit(name, EGGS, ANN)
    assert [hand.claim(), hand.claim()] == ["request-a", "request-b"]
    await idle_queue.redis.zadd("robochef:queue:leases", {"request-a": 1, "request-b": 2})
    assert hand.claim() == "request-b"
    hand.finish("request-a")
    assert hand.claim() is None


async def test_a_row_that_keeps_losing_its_worker_is_set_aside_and_the_rest_go_on(idle_queue, hand):
    await idle_queue.submit_batch("b", rows(2), ANN)
    assert [hand.claim(lease=-1) for _ in range(3)] == ["row0-b"] * 3
    hand.finish(hand.claim())
    hand.finish("row0-b", "Too late.")
    assert [outcome.error for outcome in await idle_queue.results("b")] == ["Line 1: Gave up.", "Line 2: Done."]
    assert (await idle_queue.status()).set_aside == 1
    await idle_queue.forget("ann")
    assert await idle_queue.redis.keys("rq:job:*") == []


async def test_a_cancel_keeps_what_is_done_and_waits_for_what_is_running(idle_queue, hand):
    await idle_queue.submit_batch("b", rows(3), ANN)
    hand.finish(hand.claim())
    running = hand.claim()
    assert (await idle_queue.ticket("b")).progress.seconds_left > 0
    await idle_queue.cancel("b")
    assert hand.claim() is None
    assert (await idle_queue.ticket("b")).state is State.RUNNING
    hand.finish(running)
    ticket = await idle_queue.ticket("b")
    assert (ticket.state, ticket.progress.done, ticket.progress.cancelled) == (State.FINISHED, 2, True)
    assert ["cancelled" in outcome.error for outcome in await idle_queue.results("b")] == [False, False, True]


async def test_the_result_of_a_user_forgotten_meanwhile_is_not_stored(idle_queue, hand):
    await idle_queue.submit("a", EGGS, ANN)
    await idle_queue.submit_batch("b", rows(2), ANN)
    jobs = [hand.claim(), hand.claim()]
    await idle_queue.forget("ann")
    for job in jobs:
        hand.finish(job)
    left = {key.split(":")[2] for key in await idle_queue.redis.keys("robochef:*")}
    assert left == {"format", "rate"}
    assert await idle_queue.redis.keys("rq:job:*") == []


async def test_a_worker_of_another_job_format_takes_nothing(idle_queue, hand):
    await idle_queue.submit("a", EGGS, ANN)
    await idle_queue.redis.set("robochef:queue:format", 99)
    assert hand.claim() == 99
    assert (await idle_queue.status()).waiting == 1
