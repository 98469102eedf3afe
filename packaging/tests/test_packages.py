"""Tries what `make package` left in dist/, and the two ways to build from a git URL."""

import os
import re
import shutil
import subprocess
import zipfile

import pytest
from support import FINDING, ROOT, as_user, built, on_bare_linux, run

INSTALLED = [
    "bin/spellwright",
    "bin/spellwright-ispell",
    "share/bash-completion/completions/spellwright",
    "share/fish/vendor_completions.d/spellwright.fish",
    "share/doc/spellwright/NOTICE",
]

CONSUMER_MANIFEST = """// swift-tools-version: 6.0
import PackageDescription

let package = Package(
  name: "Consumer",
  dependencies: [.package(url: "URL", branch: "release")],
  targets: [
    .executableTarget(
      name: "Consumer", dependencies: [.product(name: "SpellwrightKit", package: "spellwright")])
  ]
)
"""

CONSUMER_SOURCE = """import SpellwrightKit

let (checker, text) = (SpellChecker(), "We recieve mail.")
if let range = try checker.rangeOfMisspelledWord(in: text, range: 0..<text.utf16.count) {
  print(range, try checker.guesses(forWordRange: range, in: text)[0])
}
"""


def test_tarball_needs_neither_swift_nor_hunspell(home, release):
    assert FINDING in on_bare_linux(home, release, "check", "a.md", status=1)
    report = on_bare_linux(home, release, "doctor")
    assert re.search("en_US: /opt/my tools/.*dictionaries/en_US.dic", report)
    (home / ".spellwright.json").write_text('{"languages": ["de"]}')
    assert "hunspell-de-de" in on_bare_linux(home, release, "doctor", status=2)


def test_tarball_builds_no_index_for_the_default_language(home, release, tmp_path):
    cache = tmp_path / "cold"
    program = release / "bin/spellwright"
    run("env", f"XDG_CACHE_HOME={cache}", program, "suggest", "recieve", cwd=home)
    assert not list(cache.rglob("*.index"))
    run("env", f"XDG_CACHE_HOME={cache}", program, "suggest", "--language=en_GB", "a", cwd=home)
    assert list(cache.rglob("en_GB-*.index"))


@pytest.mark.parametrize("region", ["GB", "CA", "AU"])
def test_tarball_carries_each_english(home, release, region):
    (home / "b.md").write_text("The colour of the neighbor.\n")
    arguments = ["check", "--language", f"en_{region}", "b.md"]
    [finding] = on_bare_linux(home, release, *arguments, status=1).splitlines()
    assert "misspelling: neighbor -> neighbour" in finding


def test_tarball_credits_what_it_carries(release):
    licenses = [path.stem for path in (release / "share/doc/spellwright/licenses").iterdir()]
    assert {"swift", "libtomlplusplus-dev", "hunspell-en-us", "hunspell-en-gb"} <= set(licenses)
    libraries = [path.name for path in (release / "lib/spellwright").iterdir()]
    assert any(library.startswith("libhunspell") for library in libraries)
    for library in libraries:
        stem = re.match("[a-z0-9]+", library)[0]
        assert any(name.startswith(stem) for name in licenses), library


def test_tarball_asks_for_no_symbol_that_rhel_9_lacks(release):
    # Ubuntu 22.04 has later versions of all four.
    newest = {"GLIBC": (2, 34), "GLIBCXX": (3, 4, 29), "CXXABI": (1, 3, 13), "GCC": (7, 0, 0)}
    carried = {path.name: path for path in (release / "lib/spellwright").iterdir()}
    seen = set()
    for binary in [release / "bin/spellwright", *carried.values()]:
        headers = run("objdump", "--private-headers", binary)
        for library, needs in re.findall(r"required from (\S+):\n((?: +0x.*\n)+)", headers):
            if library not in carried:
                for family, version in re.findall(r"(\S+)_(\S+)\n", needs):
                    seen.add(family)
                    numbers = tuple(map(int, version.split(".")))
                    assert numbers <= newest[family], f"{binary.name} needs {family}_{version}"
    assert seen == set(newest)


def test_vsix_carries_the_same_release(release):
    with zipfile.ZipFile(built("*.vsix")) as archive:
        for path in (p for p in release.rglob("*") if p.is_file() and not p.is_symlink()):
            entry = archive.getinfo(f"extension/server/{path.relative_to(release)}")
            assert archive.read(entry) == path.read_bytes()
            assert entry.external_attr >> 16 == path.stat().st_mode


def test_anyone_can_read_the_vsix():
    with zipfile.ZipFile(built("*.vsix")) as archive:
        assert {entry.external_attr >> 16 & 0o444 for entry in archive.infolist()} == {0o444}


def test_deb(home, tmp_path):
    deb = built("*.deb")
    assert "Inst spellwright" in run("apt-get", "install", "--simulate", "--reinstall", deb)
    depends = run("dpkg-deb", "--field", deb, "Depends")
    assert "libhunspell" in depends and "hunspell-en-us" in depends and "hunspell-en-gb" in depends
    run("dpkg-deb", "--extract", deb, tmp_path / "root")
    usr = tmp_path / "root/usr"
    for name in [*INSTALLED, "share/man/man1/spellwright.1.gz", "share/doc/spellwright/copyright"]:
        assert (usr / name).is_file()
    maintainer = run("dpkg-deb", "--field", deb, "Maintainer").strip()
    assert "@" in maintainer and maintainer.endswith(">")
    changelog = usr / "share/doc/spellwright/changelog.gz"
    assert run("dpkg-parsechangelog", "-l", changelog, "-S", "Maintainer").strip() == maintainer
    assert FINDING in as_user(home, usr / "bin/spellwright", "check", "a.md", status=1)


def test_man_page_has_every_command_and_option(home, release):
    page = release / "share/man/man1/spellwright.1"
    shown = subprocess.run(["man", "--warnings", page], capture_output=True, text=True, check=True)
    assert shown.stderr == ""
    program = release / "bin/spellwright"
    commands = re.findall(r"^  (\S+)", as_user(home, program, "--help"), re.MULTILINE)
    assert "check" in commands
    for command in commands:
        assert f"\n   {command}" in shown.stdout
        usage = as_user(home, program, command, "--help")
        for option in set(re.findall(r"^  (--\S+)", usage, re.MULTILINE)) - {"--help"}:
            assert option in shown.stdout


# Each prints what its shell makes of Tab after the line in $1.
COMPLETERS = {
    "bash": """
        source "$0/bash-completion/completions/spellwright"
        COMP_WORDS=($1) && COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _spellwright && echo "${COMPREPLY[@]}"
    """,
    "fish": """
        source $argv[1]/fish/vendor_completions.d/spellwright.fish
        complete --do-complete $argv[2]
    """,
    "zsh": """
        zmodload zsh/zpty && zpty shell zsh -f
        zpty -w shell "fpath=($0/zsh/site-functions \\$fpath); autoload compinit; compinit -uD"
        zpty -w shell "$1"$'\\t\\C-a'"echo \\$((6 * 7)) "
        zpty -r shell said '*42 spellwright*'$'\\n' && echo "${said##*42 spellwright}"
    """,
}


@pytest.mark.parametrize("shell", COMPLETERS)
def test_completions(home, release, shell):
    cases = {"sug": "suggest", "check --stri": "--strict", "words imp": "import"}
    for typed, expected in cases.items():
        command = ["env", f"PATH={release}/bin:/usr/bin:/bin", "timeout", "60", shell, "-c"]
        command += [COMPLETERS[shell], release / "share", f"spellwright {typed}"]
        assert expected in as_user(home, *command).split()


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    """A repository that has the last commit, and nothing that was built."""
    repository = tmp_path_factory.mktemp("origin") / "spellwright.git"
    run("git", "init", "--bare", "--initial-branch=release", repository)
    run("git", "fetch", "--update-shallow", ROOT, "HEAD:release", cwd=repository)
    return repository.as_uri()


@pytest.fixture
def own_make():
    """An environment without the variables given to the make that runs these tests."""
    inherited = ("MAKEFLAGS", "MAKELEVEL", "SPELLWRIGHT")
    return {name: value for name, value in os.environ.items() if name not in inherited}


def test_install_from_source(home, tmp_path, url, own_make):
    clone, prefix = tmp_path / "clone", tmp_path / "my prefix"
    # This checkout is built already, while a release build of the clone would take minutes.
    run("make", "install", f"PREFIX={prefix}", cwd=ROOT, env=own_make)
    run("git", "clone", url, clone)
    staging = [
        f"DESTDIR={tmp_path}/staged",
        "PREFIX=/opt/x",
        f"SPELLWRIGHT={prefix}/bin/spellwright",
    ]
    run("make", "install", *staging, cwd=clone, env=own_make)
    shutil.rmtree(clone)
    for name in [*INSTALLED, "share/man/man1/spellwright.1"]:
        assert (prefix / name).is_file() and (tmp_path / "staged/opt/x" / name).is_file()
    assert FINDING in as_user(home, prefix / "bin/spellwright", "check", "a.md", status=1)


def test_library_by_url(home, tmp_path, url):
    package = tmp_path / "Consumer"
    (package / "Sources").mkdir(parents=True)
    (package / "Package.swift").write_text(CONSUMER_MANIFEST.replace("URL", url))
    (package / "Sources/main.swift").write_text(CONSUMER_SOURCE)
    run("swift", "build", "--disable-dependency-cache", cwd=package)
    shutil.copy(package / ".build/debug/Consumer", home)
    hidden = ["(0..<1).shifted(by: 1)", '"a".withBytes { _ in }', "Workspace.self", "getpid()"]
    lines = ["import SpellwrightKit", *(f"_ = {expression}" for expression in hidden)]
    (package / "Sources/main.swift").write_text("\n".join(lines))
    build = subprocess.run(["swift", "build"], cwd=package, capture_output=True, text=True)
    refused = re.findall(r"main\.swift:(\d+):\d+: .{0,12}error", build.stdout + build.stderr)
    assert set(refused) == {"2", "3", "4", "5"}
    shutil.rmtree(package)
    assert as_user(home, home / "Consumer") == "3..<10 receive\n"
