import difflib
import os
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest

from tests.transcripts.games import record
from tests.transcripts.record import KEPT

HERE = Path(__file__).parent
ADVICE = (
    "The bot's calls to Telegram have changed. If that is meant, record them again with\n"
    "    python -m tests.transcripts.record --kept tests/transcripts\n"
    "and read the diff before you commit it."
)


@pytest.mark.parametrize("name", KEPT)
def test_a_seeded_game_makes_the_calls_that_were_recorded(name):
    kept, made = (HERE / f"{name}.txt").read_text(encoding="utf-8"), record(name)
    if made != kept:
        diff = difflib.unified_diff(kept.splitlines(), made.splitlines(), name, "now", lineterm="")
        pytest.fail("\n".join([ADVICE, *islice(diff, 60)]), pytrace=False)


def test_another_process_with_other_hashes_records_the_same():
    code = f"from tests.transcripts.games import record; print(ascii(record({KEPT[0]!r})))"
    other = subprocess.run(
        [sys.executable, "-c", code],
        cwd=HERE.parents[1],
        env=os.environ | {"PYTHONHASHSEED": "7"},
        capture_output=True,
        text=True,
        check=True,
    )
    same = other.stdout.strip() == ascii(record(KEPT[0]))
    assert same, "a recording depends on the process that made it"
