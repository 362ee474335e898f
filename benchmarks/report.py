"""A run's figures as Markdown."""

import platform
import re
from pathlib import Path

import psutil

from benchmarks.clock import CAN_PIN
from benchmarks.faults.load import MB
from benchmarks.faults.rig import Finding, percentile
from benchmarks.inputs import CASES, EVERYDAY
from benchmarks.parts import ROWS_A_CASE, SCALING_ROWS

COLUMNS = {
    "discord": "Discord, p50 / p99",
    "chat": "Chat, p50",
    "command": "Command line, p50",
    "batch": f"Batch of {ROWS_A_CASE}",
}


def _ms(samples, share=0.5):
    return percentile([sample.seconds for sample in samples], share) * 1000


def _figure(milliseconds):
    return f"{milliseconds:.1f}" if milliseconds < 10 else f"{milliseconds:,.0f}"


def _latency(name, samples, **limits):
    """`limits` holds milliseconds under p50 or p99."""
    found = {mark: _ms(samples, int(mark[1:]) / 100) for mark in limits}
    figure = " / ".join(map(_figure, found.values())) + " ms"
    met = all(found[mark] <= limit for mark, limit in limits.items())
    target = " / ".join(f"{limit:,}" for limit in limits.values()) + " ms"
    return target, Finding(f"{name}, {' / '.join(limits)} of {len(samples):,}", figure, met)


def targets(run):
    """Each target that the parts which ran can speak to, with its finding."""
    samples = run.samples
    if cards := samples.get(("discord", EVERYDAY)):
        for case in (case for case in CASES if case.startswith("recipe")):
            yield _latency(f"Slash command to card: {case}", samples["discord", case], p50=100, p99=300)
        yield _latency("Transfer of a 15-line recipe", samples["discord", "makeit, 15 lines"], p50=150)
        yield _latency("Autocomplete", samples["discord", "autocomplete"], p99=10)
        for role, limit in (("worker", 250), ("bot", 120)):
            held = run.memory[role] / MB
            yield f"{limit} MB", Finding(f"The {role}'s resident memory", f"{held:.0f} MB", held <= limit)
    if cold := samples.get(("command", EVERYDAY)):
        yield _latency("`robochef recipe` from a cold start", cold, p50=1000)
    if ("workers", 2) in samples:
        one, two = (SCALING_ROWS / samples["workers", count][0].seconds for count in (1, 2))
        yield "", Finding("Batch on two cores, one worker", f"{one:.0f} recipes a second")
        yield "20", Finding("Batch on two cores, two workers", f"{two:.0f} recipes a second", two >= 20)
        yield "1.7", Finding("Two workers against one", f"{two / one:.2f} times", two / one >= 1.7)
    if peer := samples.get(("peer", EVERYDAY)):
        yield "", Finding("The peer, a stand-in for speed only: T5-base, 250 tokens", f"{_figure(_ms(peer))} ms")
        if cards:
            ratio = _ms(peer) / _ms(cards)
            yield "50", Finding("A recipe's card against the peer, at p50", f"{ratio:.0f} times as fast", ratio >= 50)


def _table(header, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def _cell(part, samples):
    if not samples:
        return ""
    figure = _figure(_ms(samples))
    if part == "discord" and len(samples) > 1:
        figure += f" / {_figure(_ms(samples, 0.99))}"
    refused = sum(not sample.answered for sample in samples)
    return figure if part == "batch" else f"{figure} ({len(samples):,}{f', {refused} unmet' * bool(refused)})"


def _machine():
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return (
        f"{named[1] if named else platform.machine()}, {psutil.cpu_count()} cores, Python {platform.python_version()}"
    )


def report(run, seed, load):
    kind = "CPU times, but for the two batches on two cores" if run.clock.cpu else "Times on the clock"
    unpinned = "" if CAN_PIN else " This system can't pin a process, so every figure had all the cores."
    blocks = [f"{kind}. {_machine()}; load average {load:.1f} at the start; `--seed {seed}`.{unpinned}"]
    marks = {True: "yes", False: "**no**", None: ""}
    if rows := [(found.name, target, found.figure, marks[found.holds]) for target, found in targets(run)]:
        blocks.append(_table(("Measure", "Target", "Figure", "Met"), rows))
    if parts := [part for part in COLUMNS if (part, EVERYDAY) in run.samples]:
        rows = [(case, *(_cell(part, run.samples.get((part, case))) for part in parts)) for case in CASES]
        blocks.append(_table(("Milliseconds (requests)", *map(COLUMNS.get, parts)), rows))
    return "\n\n".join(blocks)
