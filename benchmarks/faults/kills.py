"""What survives SIGKILL."""

import asyncio
import time
from collections import Counter
from contextlib import suppress

from benchmarks.faults.rig import Finding, until
from tests.standin import TOKEN
from tests.standin.faults import Faults

AT_ONCE = 20
RECIPES, REFUSED = 0.1, 0.02


async def storm(rig, requests=5000, rounds=4):
    """Requests, while each part is killed `rounds` times and Discord misbehaves."""
    discord, asked, blows = rig.discord, [], Counter()
    discord.faults = Faults(rate_limited=0.03, server_error=0.02, lost_reply=0.01, expired_token=0.02)
    accepted = 0

    async def person():
        nonlocal accepted
        while accepted < requests:
            await discord.ready(seconds=120)
            asked.append(one := rig.ask(RECIPES, REFUSED))
            # Discord tells the sender of a command that no bot took, so that one is not an accepted request.
            with suppress(TimeoutError):
                await one.act.done(seconds=3)
                accepted += 1
                discord.notify()
                await one.act.answer(seconds=0.5)

    async def vandal():
        targets = ["worker", "bot", "redis", "gateway"] * rounds
        for number, target in enumerate(targets, 1):
            await discord.until(lambda number=number: accepted >= requests * number / (len(targets) + 1), seconds=600)
            await (discord.gateway.drop() if target == "gateway" else rig.kill(target))
            blows[target] += 1

    await asyncio.gather(vandal(), *(person() for _ in range(AT_ONCE)))
    await rig.ready()
    await rig.settled()
    discord.faults = Faults()

    taken = [one for one in asked if one.act.acknowledged is not None]
    lost = sum(not one.answers for one in taken)
    doubled = [one for one in asked if len(one.answers) > 1]
    wrong = [one for one in asked if any(one.words not in message.text for message in one.answers)]
    leaked = sum(not message.private for one in taken if one.act.original.private for message in one.answers)
    log = rig.log.read_text()
    tokens = (TOKEN in log) + log.count("itoken")
    retried = (await rig.queue.status()).totals.get("retried", 0)
    return [
        Finding(
            "Requests accepted", f"{len(taken):,}, and {len(asked) - len(taken)} sent while no bot could take them"
        ),
        Finding("Kills and drops", ", ".join(f"{target} {count}" for target, count in blows.items())),
        Finding("Expired tokens; jobs run again", f"{sum(one.act.expired for one in taken)}; {retried:.0f}"),
        Finding("Lost", str(lost), not lost),
        Finding("Doubled", _examples(doubled), not doubled),
        Finding("Not the answer to their request", _examples(wrong), not wrong),
        Finding("Private answers shown in a channel", str(leaked), not leaked),
        Finding("Tokens in the log", str(tokens), not tokens),
        Finding("Bodies that Discord would refuse", str(len(discord.violations)), not discord.violations),
    ]


def _examples(asked):
    texts = Counter(one.answers[-1].text[:80] for one in asked)
    return str(len(asked)) + "".join(f"; {count} like {text!r}" for text, count in texts.most_common(3))


async def killed_worker(rig, times=3):
    """Every worker is killed while one of them holds a job, so the time includes starting another."""
    waits = []
    while len(waits) < times:
        await rig.ready()
        before = (await rig.queue.status()).totals.get("retried", 0)
        act = rig.user().command("mealplan", days=7)

        async def taken(act=act):
            return (await rig.queue.status()).running or act.messages

        await until(taken)
        await rig.kill("worker", every=True)
        killed = time.monotonic()
        answer = await act.answer(seconds=120)
        assert "meal plan" in answer.text, answer.text
        if (await rig.queue.status()).totals.get("retried", 0) > before:
            waits.append(time.monotonic() - killed)
    figure = f"{max(waits):.1f} s at worst of {times}"
    return [Finding("From a worker's kill to its job's answer", figure, max(waits) < 15)]


async def saves(rig, times=5):
    """Redis is killed the moment that the user is told of a save."""

    async def kill_redis():
        await rig.kill("redis")
        await rig.queue.status()

    survived = 0
    for _ in range(times):
        await rig.ready()
        user = rig.user()
        card = await user.command("recipe", ingredients="tofu").answer()
        assert "is now in" in (await user.press(card, "Save").answer()).text
        await kill_redis()
        survived += card.title in (await user.command("cookbook show").answer()).text
        panel = await user.command("profile").answer()
        await user.press(panel, "Allergies", "sesame").done()
        await panel.until(lambda panel=panel: "Saved" in panel.text)
        await kill_redis()
        survived += "**Allergies:** sesame" in (await user.command("profile").answer()).text
    return [
        Finding("Confirmed saves that survive a kill of Redis", f"{survived} of {2 * times}", survived == 2 * times)
    ]
