"""Prints measures beside their targets."""

import sys
from math import ceil


def percentile(values, share):
    return sorted(values)[ceil(share * len(values)) - 1]


class Report:
    def __init__(self):
        self.missed = 0

    def line(self, measure, value, *, at_most=None, at_least=None, note=""):
        target, met = "", True
        if at_most is not None:
            target, met = f"at most {at_most}", value <= at_most
        if at_least is not None:
            target, met = f"at least {at_least}", value >= at_least
        self.missed += not met
        print(
            f"{measure:<62}{value:>9.2f}  {target:<14}{'' if met else 'MISSED '}{note}", flush=True
        )

    def finish(self):
        sys.exit(bool(self.missed))
