"""CPU a turn beside the last release: ``python -m tests.bench.against_release [SECONDS]``.

The figure is each process's own CPU time. The bots play at once, each with its own store, so
that the machine's drift falls on all of them. The release cannot seat ten, so our tables of ten
are set beside our own tables of four.
"""

import asyncio
import gc
import sys
from contextlib import AsyncExitStack
from functools import partial
from itertools import product
from tempfile import TemporaryDirectory

import uvloop

from tests.bench.report import Report
from tests.bench.rig import rig
from tests.kit.processes import ROOT
from tests.kit.releases import bot_from, unpack

RELEASE = "2.0"
TABLES = 30
WARM_UP = 25  # It takes ten people this many seconds to sit down and get their cards.
SECONDS = 90


async def milliseconds_a_turn(contenders, seconds, **how):
    """Each contender is the command that runs a bot, and the seats at its tables."""
    async with AsyncExitStack() as stack:
        benches = [
            await stack.enter_async_context(rig(command=command, **how))
            for command, _ in contenders
        ]
        for bench, (_, seats) in zip(benches, contenders, strict=True):
            bench.keep_playing(TABLES, partial(bench.game, seats), ramp=5)
        await asyncio.sleep(WARM_UP)
        windows = await asyncio.gather(*(bench.window(seconds) for bench in benches))
    return [1000 * used / turns for used, turns, _ in windows]


async def cpu(report, release, seconds):
    contenders = [(release, 4), (bot_from(ROOT), 4), (bot_from(ROOT), 10)]
    for polling, embedded in product((False, True), repeat=2):
        then, now, ten = await milliseconds_a_turn(
            contenders, seconds, embedded=embedded, polling=polling
        )
        setup = f"{'polling' if polling else 'webhook'}, {'embedded' if embedded else 'Redis'}"
        note = f"{now:.1f} ms against {then:.1f}"
        report.line(
            f"CPU a turn against release {RELEASE}: {setup}", now / then, at_most=0.8, note=note
        )
        note = f"{ten:.1f} ms against {now:.1f}"
        report.line(f"CPU a turn, ten players against four: {setup}", ten / now, note=note)


if __name__ == "__main__":
    gc.disable()  # a pause in the simulator would be counted against the bot
    report = Report()
    with TemporaryDirectory() as folder:
        release = unpack(RELEASE, folder)
        uvloop.run(cpu(report, release, int(next(iter(sys.argv[1:]), SECONDS))))
    report.finish()
