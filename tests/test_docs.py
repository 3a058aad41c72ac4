import re
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]


def test_the_library_example_runs(capsys):
    (example,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text(), re.S
    )
    exec(example, {})
    assert sorted(re.findall(r"\d", capsys.readouterr().out)) == ["0", "1", "2"]


def test_every_variable_is_documented():
    read = re.findall(r'(?:text|url|one_of)\(\s*"([A-Z_]+)"', (ROOT / "bot/config.py").read_text())
    documented = re.findall(r"^\| `([A-Z_]+)` \|", (ROOT / "docs/hosting.md").read_text(), re.M)
    assert sorted(read) == sorted(documented)


def test_the_pins_for_procfile_hosts_meet_the_projects_bounds():
    pinned = dict(re.findall(r"^([\w-]+)==(\S+)", (ROOT / "requirements.txt").read_text(), re.M))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for needed in map(Requirement, project["dependencies"]):
        assert pinned[needed.name] in needed.specifier
