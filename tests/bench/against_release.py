"""Beside release 1.0, in one run: ``python -m tests.bench.against_release [cpu|tables]``.

For CPU the bots play at once, each with its own store, so that the machine's drift falls on both.
"""

import asyncio
import gc
import io
import subprocess
import sys
import tarfile
import time
from itertools import product
from tempfile import TemporaryDirectory

import uvloop

from tests.bench.report import Report, percentile
from tests.bench.rig import LATENCY, rig
from tests.kit.processes import ROOT

RELEASE = "bcb45e2"
TABLES, WARM_UP, SECONDS = 20, 15, 120
FIRST_GUESS, MORE_TABLES, RAMP, SECONDS_AT_EACH = 250, 50, 20, 40
SLOWEST_TOAST, SLOWEST_TURN = 5, 4  # in round trips at p99, and in seconds on average


def unpack_release(folder):
    command = ["git", "archive", RELEASE, "bot", "engine"]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")


def bot_from(folder):
    code = f"import sys; sys.path.insert(0, {str(folder)!r}); from bot.cli import main; main()"
    return sys.executable, "-c", code


async def cpu(report, release):
    for embedded, polling in product((False, True), repeat=2):
        how = {"embedded": embedded, "polling": polling}
        async with rig(command=bot_from(ROOT), **how) as ours, rig(command=release, **how) as old:
            for bench in (ours, old):
                bench.keep_playing(TABLES, ramp=5)
            await asyncio.sleep(WARM_UP)
            windows = await asyncio.gather(ours.window(SECONDS), old.window(SECONDS))
        now, then = (1000 * seconds / turns for seconds, turns, _ in windows)
        setup = f"{'polling' if polling else 'webhook'}, {'embedded' if embedded else 'Redis'}"
        note = f"{now:.1f} ms against {then:.1f}"
        report.line(f"CPU a turn against release 1.0: {setup}", now / then, at_most=0.5, note=note)


async def holds(command, count):
    gc.collect()
    async with rig(command=command) as bench:
        bench.keep_playing(count, ramp=RAMP)
        await asyncio.sleep(RAMP + 5)
        own = time.process_time()
        seconds, turns, toasts = await bench.window(SECONDS_AT_EACH)
        own = (time.process_time() - own) / SECONDS_AT_EACH
    trips = percentile([took for took, _ in toasts], 0.99) / LATENCY
    turn, share = count * SECONDS_AT_EACH / turns, seconds / SECONDS_AT_EACH
    cores = f"{share:.0%} of a core, and the simulator {own:.0%}"
    print(f"  {count} tables: p99 {trips:.1f}, {turn:.1f} s a turn, {cores}", flush=True)
    return trips <= SLOWEST_TOAST and turn <= SLOWEST_TURN


async def most_tables(command, known):
    """Goes up or down from a guess, with a fresh process for each count."""
    if await holds(command, known):
        while await holds(command, known + MORE_TABLES):
            known += MORE_TABLES
        return known
    while (known := known - MORE_TABLES) and not await holds(command, known):
        pass
    return known


async def tables(report, release):
    then = await most_tables(release, FIRST_GUESS)
    now = await most_tables(bot_from(ROOT), 2 * then)
    note = f"{now} against {then}"
    report.line("Tables on one process against release 1.0", now / then, at_least=2, note=note)


MEASURES = {measure.__name__: measure for measure in (cpu, tables)}

if __name__ == "__main__":
    gc.disable()  # a pause in the simulator would be counted against the bot
    report = Report()
    with TemporaryDirectory() as folder:
        unpack_release(folder)
        for name in sys.argv[1:] or MEASURES:
            uvloop.run(MEASURES[name](report, bot_from(folder)))
    report.finish()
