import asyncio
import gc
import inspect
import os
import time

import pytest

pytest.register_assert_rewrite("tests.kit")

from bot.games import plug_in_games  # noqa: E402
from tests.kit import virtual_time  # noqa: E402
from tests.kit.running_order import waiters_first  # noqa: E402

plug_in_games()
os.environ["TZ"] = "UTC"  # The tests mean the same hours on every developer's machine.
time.tzset()


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also run the long cases and playouts")
    parser.addoption("--quick", action="store_true", help="no real time, servers or browser")


@pytest.fixture
def long(request):
    return request.config.getoption("--long")


@pytest.fixture
def in_oslo(monkeypatch):
    """The host's time zone is an hour ahead of UTC in winter, and two hours ahead in summer."""
    with monkeypatch.context() as environment:
        environment.setenv("TZ", "Europe/Oslo")
        time.tzset()
        yield
    time.tzset()


@pytest.fixture(params=["sqlite", "fakeredis"])
def each_backend(request, monkeypatch):
    """Chat tests run on SQLite in memory, and those that use this on fakeredis as well."""
    if request.param == "fakeredis":
        from tests.kit.stores import on_fakeredis

        monkeypatch.setattr("tests.kit.evening.Evening.new_store", staticmethod(on_fakeredis))


def pytest_configure(config):
    config.addinivalue_line("markers", "real_time: runs other processes, so the clock is real")
    config.addinivalue_line("markers", "long_case: one more size or variant, run only with --long")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is imported stays to the end, so the garbage collector need never walk through it."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(20_000)
        gc.enable()


def is_quick(item):
    """The async tests are those that talk to the simulator, a store or a browser."""
    return not (item.get_closest_marker("real_time") or inspect.iscoroutinefunction(item.obj))


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if not config.getoption("--long"):
        items[:] = [item for item in items if not item.get_closest_marker("long_case")]
    if config.getoption("--quick"):
        items[:] = filter(is_quick, items)
    if worker := getattr(config, "workerinput", None):
        waiting = [item for item in items if item.get_closest_marker("real_time")]
        working = [item for item in items if not item.get_closest_marker("real_time")]
        items[:] = waiters_first(waiting, working, worker["workercount"])


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs async tests, on virtual time unless they are marked otherwise."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
    run = asyncio.run if pyfuncitem.get_closest_marker("real_time") else virtual_time.run
    run(test(**arguments))
    return True
