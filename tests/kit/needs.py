"""What a test needs from the machine. Missing, it skips the test at home and fails it in CI."""

import importlib
import os
import shutil

import pytest


def missing(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or missing(names[0])


def module(name):
    try:
        return importlib.import_module(name)
    except ImportError:
        return missing(name)
