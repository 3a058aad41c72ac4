"""The manual's recipes, against the files that come with a clone."""

import re
import subprocess

import yaml

from tests.kit.needs import program
from tests.kit.processes import ROOT


def test_git_ignores_every_name_that_is_suggested_for_a_backup(tmp_path):
    advice = "".join((ROOT / f).read_text() for f in ("docs/hosting.md", "bot/ops/backup.py"))
    names = sorted(set(re.findall(r"(?:backup|restore|such as) (\w+\.json)", advice)))
    (tmp_path / ".gitignore").write_text((ROOT / ".gitignore").read_text())
    subprocess.run([program("git"), "init", "-q"], cwd=tmp_path, check=True)
    asking = [program("git"), "check-ignore", *names]
    ignored = subprocess.run(asking, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert "games.json" in names and ignored.stdout.split() == names


def test_the_tunnel_reaches_the_container_and_nothing_else_does():
    manual = (ROOT / "docs/deploy/README.md").read_text()
    recipe = manual.partition("with no domain")[2].partition("\n## ")[0]
    (port,) = re.findall(r"funnel --bg (\d+)", recipe)
    files = re.findall(r"-f (\S+\.yaml)", recipe)
    usual, tunnel = (yaml.safe_load((ROOT / f).read_text())["services"]["bot"] for f in files)
    assert "ports" not in usual and tunnel["ports"] == [f"127.0.0.1:{port}:${{PORT:-8080}}"]
    # The recipe's .env binds to 127.0.0.1, and compose lets `environment` win over that file.
    assert usual["environment"]["BIND_ADDRESS"] == "0.0.0.0"
