"""How the service behaves when it is busy."""

import asyncio
import json
import resource
import statistics
import time

from benchmarks.faults.rig import FOODS, Finding, percentile, until
from robochef.core.requests import ReadRequest
from robochef.workers.supervisor import ROBOCHEF
from tests.standin import Upload

MB = 2**20


async def _work_seconds(rig):
    return (await rig.queue.status()).totals.get("work_seconds", 0)


async def overhead(rig, requests=500):
    """What the queue adds to a request: the time of `ask`, less the time that the worker spent on the job."""
    added = []
    for _ in range(requests):
        before, started = await _work_seconds(rig), time.perf_counter()
        assert (await rig.queue.ask(ReadRequest(recipe="2 eggs"))).ok
        added.append(time.perf_counter() - started - (await _work_seconds(rig) - before))
    figure = f"{percentile(added, 0.5) * 1000:.1f} / {percentile(added, 0.99) * 1000:.1f} ms"
    return [Finding("The queue's share of a request, p50 / p99", figure)]


async def priority(rig, rows=1000, probes=100):
    """/recipe, one at a time, when idle and then during a /batch of recipes."""
    before = await _work_seconds(rig)
    idle = [await rig.answered(rig.ask()) for _ in range(probes)]
    job = (await _work_seconds(rig) - before) / probes
    lines = "\n".join(FOODS[number % len(FOODS)] for number in range(rows))
    batch = rig.user().command("batch", file=Upload("week.txt", lines.encode()), format="jsonl")

    async def rows_waiting():
        return (await rig.queue.status()).batch_rows

    await until(rows_waiting)
    busy = []
    while len(busy) < probes and await rows_waiting():
        busy.append(await rig.answered(rig.ask()))
    message = await batch.until(lambda: next((each for each in batch.messages if each.files), None), seconds=900)
    answers = [json.loads(line)["ok"] for file in message.files.values() for line in file.splitlines()]
    calm, loaded = percentile(idle, 0.95), percentile(busy, 0.95)
    figure = f"{loaded * 1000:.0f} ms over {len(busy)} (idle {calm * 1000:.0f} ms, one job {job * 1000:.0f} ms)"
    return [
        Finding(f"/recipe p95 during a {rows:,}-row batch", figure, loaded <= 2 * calm + job),
        Finding("Rows of that batch in its file", f"{len(answers):,}, {sum(answers):,} answered", len(answers) == rows),
    ]


async def burst(rig, commands=500):
    """/recipe from this many people at the same moment."""
    asked = [rig.ask() for _ in range(commands)]
    await asyncio.sleep(3)
    await rig.settled()
    waits = [one.act.acknowledged for one in asked if one.act.acknowledged is not None]
    once = sum(len(one.answers) == 1 for one in asked)
    wrong = [(one.words, told.text[:80]) for one in asked for told in one.answers if one.words not in told.text]
    figure = f"{len(waits)}, the slowest in {max(waits):.2f} s"
    return [
        Finding(f"Of a burst of {commands}, acknowledged within 3 s", figure, len(waits) == commands),
        Finding("Of that burst, given one answer", str(once), once == commands),
        Finding("Of that burst, given the right answer", f"{commands - len(wrong)} {wrong[:3] or ''}", not wrong),
    ]


async def _redis_bytes(rig):
    """What the keys with no lifetime take, and what the others take."""
    sizes = [0, 0]
    names = await rig.queue.redis.keys()
    for start in range(0, len(names), 1000):
        async with rig.queue.redis.pipeline(transaction=False) as pipeline:
            for name in names[start : start + 1000]:
                pipeline.ttl(name).memory_usage(name, samples=0)
            replies = await pipeline.execute()
        for life, size in zip(replies[::2], replies[1::2], strict=True):
            sizes[life != -1] += size or 0
    return sizes


async def memory(rig, requests=20_000, recipes=0.1):
    """Memory after each quarter of the requests. Flat is within 5% of the first quarter's, or 64 kB in Redis."""
    samples = []

    async def person(count):
        for _ in range(count):
            await rig.answered(rig.ask(recipes))

    for _ in range(4):
        await asyncio.gather(*(person(requests // 40) for _ in range(10)))
        await rig.settled()
        held = [max(process.memory_info().rss for process in rig.processes(role)) for role in ("bot", "worker")]
        samples.append((*held, *await _redis_bytes(rig)))
    bot, worker, lasting, passing = zip(*samples, strict=True)

    def series(values, unit):
        return ", ".join(f"{value / unit:.1f}" for value in values)

    return [
        Finding(f"Bot over {requests:,} requests", f"{series(bot, MB)} MB", bot[-1] <= 1.05 * bot[0]),
        Finding("Largest worker", f"{series(worker, MB)} MB", worker[-1] <= 1.05 * worker[0]),
        Finding("Redis keys with no lifetime", f"{series(lasting, 1024)} kB", lasting[-1] <= lasting[0] + 65536),
        Finding("Redis keys with a lifetime", f"{passing[-1] / requests / 1024:.1f} kB a request"),
        Finding("First responses later than 3 s", str(rig.discord.late)),
    ]


async def scaling(rig, small=1000, large=10_000):
    """`robochef batch` on rows that cost little, so that any growth in the queue's own cost shows."""

    def cpu_seconds():
        return rig.cpu_seconds() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    async def cost(count):
        rows = (json.dumps({"kind": "read", "recipe": f"{number % 900 + 100} g rice"}) for number in range(count))
        (rig.settings.home / "rows.jsonl").write_text("\n".join(rows))
        started, cpu = time.perf_counter(), cpu_seconds()
        command = (*ROBOCHEF, "batch", "rows.jsonl", "--out", "results.jsonl")
        process = await asyncio.create_subprocess_exec(
            *command, cwd=rig.settings.home, env=rig.environment, stderr=asyncio.subprocess.PIPE
        )
        assert f"{count:,} answered" in (errors := (await process.communicate())[1].decode()), errors
        return (time.perf_counter() - started) / count * 1000, (cpu_seconds() - cpu) / count * 1000

    few = [statistics.median(values) for values in zip(*[await cost(small) for _ in range(3)], strict=True)]
    many = await cost(large)
    return [
        Finding(f"{name} a row, {small:,} rows / {large:,} rows", f"{a:.2f} / {b:.2f} ms", b <= a)
        for name, a, b in zip(("Time", "CPU time"), few, many, strict=True)
    ]
