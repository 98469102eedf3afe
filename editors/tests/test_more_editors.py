"""Runs the recipes of docs/more-editors.md in Vim and Kate."""

import re
import subprocess

import pytest
from support import FIXED, PATIENCE, ROOT, SAMPLE, SPELLWRIGHT, eventually, read


def recipe(heading):
    page = read(ROOT / "docs/more-editors.md")
    return re.search(rf"\n## {heading}\n.*?```\w+\n(.*?)```", page, re.DOTALL)[1]


@pytest.mark.parametrize("name", ["a.md", "a.txt"])
def test_vim_with_ale(user, name):
    user.write(user.home / ".vimrc", recipe("Vim"))
    path = user.write(name, SAMPLE + "It is for a blorptang.\n")
    user.env["PATIENCE"] = str(int(PATIENCE))
    user.run("vim", "--not-a-term", "-n", name, "-S", ROOT / "editors/tests/ale-test.vim")
    assert read(path) == FIXED + "It is for a blorptang.\n"
    assert read(user.words) == "blorptang\n"


@pytest.fixture
def spawn(user):
    running = []

    def spawn(*command, **options):
        running.append(subprocess.Popen(command, cwd=user.project, env=user.env, **options))
        return running[-1]

    yield spawn
    for process in reversed(running):
        process.terminate()
        process.wait()


@pytest.fixture
def xdotool(user, spawn):
    """Runs xdotool on a display of the test's own."""
    screen = spawn("Xvfb", "-displayfd", "1", "-noreset", stdout=subprocess.PIPE, text=True)
    user.env["DISPLAY"] = ":" + screen.stdout.readline().strip()
    return lambda *arguments: user.run("xdotool", *arguments, check=False).stdout


@pytest.mark.parametrize("name", ["a.md", "a.txt", "a.rst"])
def test_kate(user, spawn, xdotool, name):
    def windows(title):
        return xdotool("search", "--onlyvisible", "--name", title).split()

    def press(title, *keys):
        xdotool("windowfocus", "--sync", eventually(lambda: windows(title))[0], "key", *keys)

    def shows_actions():
        """The menu is a second window. While it loads it has only one row."""
        sizes = xdotool("search", "--onlyvisible", "--class", "kate", "getwindowgeometry", "%@")
        return sum(int(height) > 60 for height in re.findall(r"Geometry: \d+x(\d+)", sizes)) == 2

    # Only what the server has said shows when Kate is ready.
    said = user.home / "said"
    user.program.unlink()
    user.write(user.program, f'#!/bin/sh\n"{SPELLWRIGHT}" "$@" | tee "{said}"\n').chmod(0o755)
    user.write(user.config / "kate/lspclient/settings.json", recipe("Kate"))
    path = user.write(name, SAMPLE)
    user.env["XDG_RUNTIME_DIR"] = str(user.home)
    spawn("kate", "--block", name)
    press("LSP server start", "alt+y")
    eventually(lambda: '"code":"misspelling"' in read(said))
    press(name, "alt+Return")
    eventually(shows_actions)
    xdotool("key", "Down", "Return")
    eventually(lambda: '"diagnostics":[]' in read(said))
    press(name, "ctrl+s")
    eventually(lambda: read(path), FIXED)
