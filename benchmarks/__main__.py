"""Time every feature through every interface, and print the figures as Markdown."""

import argparse
import asyncio
import compileall
import os
import secrets
import sys
import time

import robochef
from benchmarks.clock import Clock
from benchmarks.inputs import Inputs
from benchmarks.parts import PARTS, Run
from benchmarks.report import report

PART_SECONDS = 900


async def measure(run, names):
    for name in names:
        print(f"{name} ...", end=" ", file=sys.stderr, flush=True)
        started = time.monotonic()
        async with asyncio.timeout(PART_SECONDS):
            await PARTS[name](run)
        print(f"{time.monotonic() - started:.0f} s", file=sys.stderr)


parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all by default")
parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6), help="draws the inputs; new by default")
parser.add_argument("--cpu", action="store_true", help="count CPU time, for a Linux machine that has other work")
options = parser.parse_args()
if unknown := set(options.parts) - set(PARTS):
    parser.error(f"there is no part called {unknown.pop()}: choose from {', '.join(PARTS)}")

# An installed package has its bytecode. A checkout may not, and each start would then compile the source again.
compileall.compile_dir(robochef.__path__[0], quiet=2)
run, load = Run(Inputs(options.seed), Clock(options.cpu)), os.getloadavg()[0]
try:
    asyncio.run(measure(run, options.parts or PARTS))
finally:
    print(report(run, options.seed, load))
