"""What the editor tests share: a user with an empty home, and patient waiting."""

import json
import os
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOOLS = ROOT / ".build/tools"
SCREENSHOTS = ROOT / ".build/screenshots"
SPELLWRIGHT = Path(os.environ.get("SPELLWRIGHT", ROOT / ".build/release/spellwright"))

# In seconds. Generous, as a busy machine must not fail a test.
PATIENCE = float(os.environ.get("PATIENCE", "40"))

# The emoji is 1 scalar, 2 UTF-16 units and 4 bytes, so a wrong unit misses the word.
SAMPLE = "Now 😀 we recieve mail.\n"
FIXED = "Now 😀 we receive mail.\n"


class User:
    """A home folder with `spellwright` on PATH, and a git project in it."""

    def __init__(self, home, cache):
        self.home = home
        self.project = home / "project"
        self.config = home / ".config"
        self.words = self.config / "spellwright/words.txt"
        self.program = home / "bin/spellwright"
        self.program.parent.mkdir(parents=True)
        self.program.symlink_to(SPELLWRIGHT)
        self.env = {
            "HOME": str(home),
            "XDG_CACHE_HOME": str(cache),
            "PATH": f"{self.program.parent}:/usr/bin:/bin",
            "LANG": "C.UTF-8",
        }
        self.run("git", "init", "--quiet", self.project, cwd=home)

    def write(self, name, text):
        path = self.project / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def configure(self, **settings):
        self.write(self.config / "spellwright/config.json", json.dumps(settings))

    def run(self, *command, cwd=None, check=True):
        done = subprocess.run(
            command,
            cwd=cwd or self.project,
            env=self.env,
            capture_output=True,
            text=True,
            check=False,
        )
        assert not check or done.returncode == 0, done.stdout + done.stderr
        return done


def eventually(probe, expected=..., timeout=PATIENCE):
    """Polls until `probe` gives `expected`, or with no `expected` anything true."""
    deadline = time.monotonic() + timeout
    while True:
        value = probe()
        if value if expected is ... else value == expected:
            return value
        wanted = "something" if expected is ... else repr(expected)
        assert time.monotonic() < deadline, f"waited for {wanted}, but have {value!r}"
        time.sleep(0.03)


def read(path):
    return path.read_text() if path.exists() else ""
