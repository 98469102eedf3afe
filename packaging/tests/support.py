"""What the tests of the packages share."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
INSTALLERS = Path(sys.executable).parent
OLDEST_LINUX = ROOT / ".build/tools/oldest-linux"
FINDING = "a.md:1:4: misspelling: recieve -> receive"


def run(*command, status=0, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


def built(pattern):
    [path] = (ROOT / "dist").glob(pattern)
    return path


def user_environment(home):
    """Has no Swift and no Spellwright, but knows the way to the package index."""
    kept = re.compile(r"PIP_|SSL_|REQUESTS_|(https?|no)_proxy", re.IGNORECASE)
    network = {name: value for name, value in os.environ.items() if kept.match(name)}
    return network | {"HOME": str(home), "PATH": "/usr/bin:/bin", "LANG": "C.UTF-8"}


def as_user(home, *command, status=0):
    return run(*command, status=status, cwd=home, env=user_environment(home))


def on_bare_linux(home, release, *arguments, status=0):
    """Runs the release, through a link, with nothing else but glibc 2.34 and GCC 11's libraries."""
    sandbox = ["bwrap", "--proc", "/proc", "--dev", "/dev", "--bind", home, home]
    sandbox += ["--ro-bind", release, "/opt/my tools"]
    sandbox += ["--symlink", "/opt/my tools/bin/spellwright", "/bin/spellwright"]
    glibc = OLDEST_LINUX / "x86_64-conda-linux-gnu/sysroot/lib64"
    libraries = [glibc / name for name in ["ld-linux-x86-64.so.2", "libc.so.6", "libm.so.6"]]
    libraries += [OLDEST_LINUX / "lib" / name for name in ["libstdc++.so.6", "libgcc_s.so.1"]]
    for library in libraries:
        sandbox += ["--ro-bind", library, f"/lib64/{library.name}"]
    return as_user(home, *sandbox, "/bin/spellwright", *arguments, status=status)


def example(language, containing):
    """The one block of docs/ci.md in that language that has the text."""
    blocks = re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs/ci.md").read_text(), re.DOTALL)
    [block] = [block for block in blocks if containing in block]
    return block.replace("<wheel-url>", built("*.whl").as_uri())


class Repository:
    def __init__(self, folder, environment):
        self.folder, self.environment = folder, environment
        folder.mkdir(exist_ok=True)

    def attempt(self, *command, **variables):
        """The exit code, and all that the command said."""
        done = subprocess.run(
            command,
            cwd=self.folder,
            env=self.environment | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
        return done.returncode, done.stdout

    def git(self, *arguments):
        return run("git", *arguments, cwd=self.folder, env=self.environment).strip()

    def stage(self, files):
        for name, text in files.items():
            (self.folder / name).write_text(text)
        self.git("add", "--", *files)

    def commit(self, files):
        self.stage(files)
        self.git("commit", "--no-verify", "--message", "Change")
        return self.git("rev-parse", "HEAD")
