import asyncio
from contextlib import aclosing

import pytest

from robochef.core.batch.rows import Row
from robochef.core.errors import Refusal
from robochef.core.requests import ReadRequest
from robochef.workers.client import QueueClient
from robochef.workers.tickets import Owner, State

ANN, BOB = Owner("ann", "kitchen"), Owner("bob", "kitchen")


def eggs(count=2):
    return ReadRequest(recipe=f"{count} eggs\n1 cup milk")


async def delivered(queue, count):
    async with asyncio.timeout(30), aclosing(queue.deliveries()) as stream:
        return [await anext(stream) for _ in range(count)]


async def test_ask_gives_the_result_and_leaves_nothing_behind(queue):
    outcome = await queue.ask(eggs(3), ANN)
    assert outcome.result.ingredients[0].quantity == 3
    assert await queue.tickets("ann") == []
    assert await queue.redis.keys("rq:job:*") == []


async def test_a_refusal_in_the_worker_is_the_outcome(queue):
    outcome = await queue.ask(ReadRequest(recipe=" "))
    assert not outcome.ok
    assert (await queue.status()).totals["refused"] == 1


async def test_ask_gives_up_and_withdraws_its_job(idle_queue):
    assert "in time" in (await idle_queue.ask(eggs(), seconds=0.05)).error
    assert (await idle_queue.status()).waiting == 0


async def test_a_ticket_is_accepted_once_even_after_its_delivery(queue):
    assert await queue.submit("a", eggs(), ANN, label="eggs", note="secret")
    assert not await queue.submit("a", eggs(5), ANN)
    [ticket] = await delivered(queue, 1)
    assert (ticket.id, ticket.owner, ticket.label, ticket.note) == ("a", ANN, "eggs", "secret")
    assert ticket.outcome.result.ingredients[0].quantity == 2
    await queue.acknowledge("a")
    assert not await queue.submit("a", eggs(), ANN)
    [left] = await queue.tickets("ann")
    assert (left.state, left.outcome, left.note) == (State.DELIVERED, None, "")


async def test_the_note_is_not_in_the_job(idle_queue):
    await idle_queue.submit("a", eggs(), ANN, note="interaction-token")
    job = await idle_queue.redis.hgetall("rq:job:request-a")
    assert "eggs" in job["data"] and "interaction-token" not in str(job)


async def test_a_new_reader_gets_what_was_not_acknowledged(queue):
    for name in "abc":
        await queue.submit(name, eggs(), ANN)
    assert [ticket.id for ticket in await delivered(queue, 3)] == ["a", "b", "c"]
    await queue.acknowledge("a")
    await queue.acknowledge("c", keep=True)
    await queue.submit("d", eggs(), ANN)
    assert [ticket.id for ticket in await delivered(queue, 2)] == ["b", "d"]
    kept = await queue.ticket("c")
    assert kept.state is State.KEPT and kept.outcome.ok


async def test_a_result_that_expired_unread_is_passed_over(queue):
    for name in "ab":
        await queue.submit(name, eggs(), ANN)
    await delivered(queue, 2)
    await queue.redis.delete("robochef:queue:ticket:a")
    assert [ticket.id for ticket in await delivered(queue, 1)] == ["b"]
    assert (await queue.status()).undelivered == 1


async def test_all_that_a_delivered_ticket_leaves_has_a_lifetime(queue):
    await queue.submit("a", eggs(), ANN)
    await queue.submit_batch("b", [Row(1, eggs())], ANN)
    for ticket in await delivered(queue, 2):
        await queue.acknowledge(ticket.id, keep=ticket.id == "b")
    lasting = {key async for key in queue.redis.scan_iter("robochef:*") if await queue.redis.ttl(key) < 0}
    assert lasting == {f"robochef:queue:{name}" for name in ("format", "results", "totals")}


async def test_a_batch_comes_back_in_order_with_each_error_on_its_line(queue):
    rows = [Row(2, eggs(2)), Row(3, error="Bad."), Row(5, ReadRequest(recipe=" ")), Row(6, eggs(6))]
    await queue.submit_batch("b", rows, ANN)
    [ticket] = await delivered(queue, 1)
    assert ticket.progress[:4] == (4, 4, 2, False)
    first, unread, refused, last = await queue.results("b")
    assert [outcome.result.ingredients[0].quantity for outcome in (first, last)] == [2, 6]
    assert unread.error == "Line 3: Bad." and refused.error.startswith("Line 5: ")
    assert await queue.results("b", start=1, most=2) == [unread, refused]


async def test_a_batch_with_no_good_row_finishes_at_once(idle_queue):
    await idle_queue.submit_batch("b", [Row(1, error="Bad.")], ANN)
    assert (await delivered(idle_queue, 1))[0].progress.failed == 1


@pytest.mark.parametrize(
    ("limit", "second", "words"),
    [
        ("user_waiting", ANN, "requests of yours"),
        ("server_waiting", BOB, "This server has a lot"),
        ("total_waiting", Owner("cy"), "queue is full"),
        ("user_per_minute", ANN, r"You have .* in \d+ seconds"),
        ("server_per_minute", BOB, r"This server has sent .* in \d+ seconds"),
    ],
)
async def test_a_request_over_a_limit_is_refused_and_leaves_no_ticket(idle_settings, limit, second, words):
    async with QueueClient(idle_settings.model_copy(update={limit: 1})) as queue:
        await queue.submit("a", eggs(), ANN)
        with pytest.raises(Refusal, match=words):
            await queue.submit("b", eggs(), second)
        assert await queue.ticket("b") is None
        if limit != "total_waiting":
            assert await queue.submit("c", eggs(), Owner("cy", "other"))


async def test_a_cancelled_batch_frees_its_owner_for_another(idle_queue):
    await idle_queue.submit_batch("a", [Row(1, eggs())], ANN)
    with pytest.raises(Refusal, match="already have a batch"):
        await idle_queue.submit_batch("b", [Row(1, eggs())], ANN)
    await idle_queue.cancel("a")
    assert await idle_queue.submit_batch("b", [Row(1, eggs())], ANN)
    assert [ticket.id for ticket in await idle_queue.batches()] == ["b"]


async def test_forget_erases_one_user_alone(idle_queue):
    await idle_queue.submit("a", eggs(), ANN)
    await idle_queue.submit_batch("b", [Row(1, eggs())], ANN)
    await idle_queue.submit("c", eggs(), BOB)
    await idle_queue.forget("ann")
    status = await idle_queue.status()
    assert (status.waiting, status.batch_rows) == (1, 0)
    assert [key async for key in idle_queue.redis.scan_iter("*ann*")] == ["robochef:queue:rate:user:ann"]
    assert await idle_queue.redis.keys("rq:job:*") == ["rq:job:request-c"]
