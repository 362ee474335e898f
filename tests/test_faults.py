"""The short form of the fault run: one kill of each part, and only the findings that don't depend on speed."""

from benchmarks.faults import kills, load
from benchmarks.faults.rig import running


async def test_nothing_is_lost_or_doubled_while_every_part_is_killed():
    async with running(lease_seconds=1) as rig:
        findings = await kills.storm(rig, requests=150, rounds=1) + await kills.saves(rig, times=1)
        _, rows = await load.priority(rig, rows=20, probes=2)
        parts = [process for role in ("bot", "worker", "redis") for process in rig.processes(role)]
    assert [finding for finding in [*findings, rows] if finding.holds is False] == []
    assert len(parts) == 4 and not [process for process in parts if process.is_running()]
