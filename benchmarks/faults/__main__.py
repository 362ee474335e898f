"""`python -m benchmarks.faults [PART ...]` runs the named parts, or all, and exits with 1 if a target is missed."""

import argparse
import asyncio
import sys

from benchmarks.faults import kills, load
from benchmarks.faults.rig import running

PARTS = {
    part.__name__: part
    for part in (
        *(kills.storm, kills.killed_worker, kills.saves),
        *(load.overhead, load.priority, load.burst, load.memory, load.scaling),
    )
}
PART_SECONDS = 1800


async def run(names):
    missed = False
    for name in names:
        async with asyncio.timeout(PART_SECONDS), running() as rig:
            for finding in await PARTS[name](rig):
                mark = {True: "ok", False: "MISS", None: ""}[finding.holds]
                print(f"{mark:<5}{name:<14}{finding.name}: {finding.figure}", flush=True)
                missed |= finding.holds is False
    return missed


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
chosen = parser.parse_args().parts or list(PARTS)
if unknown := set(chosen) - set(PARTS):
    parser.error(f"there is no part called {unknown.pop()}: choose from {', '.join(PARTS)}")
sys.exit(asyncio.run(run(chosen)))
