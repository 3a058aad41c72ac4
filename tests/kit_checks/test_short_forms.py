"""Every test has a case that the plain test command runs."""

from types import SimpleNamespace

import pytest

from tests.conftest import pytest_pycollect_makeitem


def collect(*are_long):
    cases = [SimpleNamespace(get_closest_marker={"long_case": each}.get) for each in are_long]
    hook = pytest_pycollect_makeitem("test_it")
    next(hook)
    hook.send(cases)


def test_a_test_with_only_long_cases_is_refused():
    with pytest.raises(pytest.Collector.CollectError, match="test_it needs a short case"):
        collect(True, True)


def test_one_short_case_is_enough():
    with pytest.raises(StopIteration):
        collect(True, False)
