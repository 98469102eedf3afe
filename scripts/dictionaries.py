"""Tries every Hunspell dictionary of Debian on a sample of its own words, and on slips in them."""

from __future__ import annotations

import argparse
import ctypes
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import unicodedata
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / ".build/dictionaries"
SAMPLE_SIZE = 400
# A slip may be nearer to other words, or pass as an English one.
LEAST_GUESSED = 0.8
# No space shows where their words end, so the checker passes over these languages.
UNSPACED = {"bo", "dz", "lo", "th"}


@dataclass
class Outcome:
    words: int
    reported: list[str]
    slips: int
    guessed: int

    @property
    def passes(self) -> bool:
        return self.slips > 0 and not self.reported and self.guessed >= LEAST_GUESSED * self.slips


def run(*command: str | Path, cwd: Path | None = None) -> str:
    environment = {**os.environ, "LC_ALL": "C.UTF-8", "XDG_CACHE_HOME": str(FOLDER / "cache")}
    result = subprocess.run(
        command, capture_output=True, encoding="utf-8", errors="replace",
        cwd=cwd, env=environment,
    )  # fmt: skip
    if result.returncode not in (0, 1):
        raise RuntimeError(f"{command[0]}: {result.stderr}")
    return result.stdout


def fetch() -> list[Path]:
    """The `.dic` file of each dictionary. Nothing is installed."""
    listing = run("apt-cache", "search", "--names-only", "^(hunspell|myspell)-")
    FOLDER.mkdir(parents=True, exist_ok=True)
    for package in sorted(line.split()[0] for line in listing.splitlines()):
        if not (FOLDER / package).exists():
            with tempfile.TemporaryDirectory() as folder:
                run("apt-get", "download", package, cwd=Path(folder))
                run("dpkg-deb", "--extract", next(Path(folder).iterdir()), FOLDER / package)
    paths = sorted(FOLDER.glob("*/usr/share/hunspell/*.dic"))
    return [path for path in paths if not path.is_symlink() and path.with_suffix(".aff").exists()]


class Hunspell:
    """The library, as the program `hunspell` cuts the words of some scripts apart."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.library = ctypes.CDLL("libhunspell-1.7.so.0")
        self.library.Hunspell_create.restype = ctypes.c_void_p
        self.library.Hunspell_get_dic_encoding.restype = ctypes.c_char_p
        self.handle = ctypes.c_void_p(
            self.library.Hunspell_create(bytes(path.with_suffix(".aff")), bytes(path))
        )
        named: bytes = self.library.Hunspell_get_dic_encoding(self.handle)
        self.encoding = named.decode().removeprefix("microsoft-")

    def stems(self) -> list[str]:
        lines = self.path.read_text(self.encoding, "replace").splitlines()[1:]
        return [re.split(r"[/\t]| \w\w:", line)[0].strip() for line in lines]

    def accepts(self, word: str) -> bool:
        return bool(self.library.Hunspell_spell(self.handle, word.encode(self.encoding, "replace")))


def is_plain(word: str) -> bool:
    """A guess for a hyphenated word would be for one part, and a name may pass as a name."""
    return word == word.lower() and "-" not in word


def slip(word: str, generator: random.Random) -> str:
    """A letter is dropped, doubled or swapped with the next."""
    place = generator.randrange(1, len(word) - 1)
    head, letter, following, tail = word[:place], word[place], word[place + 1], word[place + 2 :]
    return head + generator.choice([following, 2 * letter + following, following + letter]) + tail


def try_dictionary(program: Path, path: Path) -> Outcome:
    generator = random.Random(1)
    hunspell = Hunspell(path)
    entries = [stem for stem in hunspell.stems() if stem and not re.search(r"\s", stem)]
    sample = generator.sample(entries, min(SAMPLE_SIZE, len(entries)))
    words = [word for word in sample if hunspell.accepts(word)]
    plain = [unicodedata.normalize("NFC", word) for word in words if is_plain(word)]
    shortest = 3 if path.stem.startswith("ko") else 6
    slips = {slip(word, generator): word for word in plain if len(word) >= shortest}
    slips = {wrong: word for wrong, word in slips.items() if not hunspell.accepts(wrong)}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        settings = {"languages": [path.stem], "detectLanguages": False, "grammar": False}
        (folder / ".spellwright.json").write_text(json.dumps(settings))
        (folder / "right.txt").write_text("\n\n".join(words))
        # A file each, or they would vouch for each other as the forms of a term.
        for number, word in enumerate(slips):
            (folder / f"{number}.txt").write_text(word)
        findings = json.loads(
            run(
                "env", f"DICPATH={path.parent}", program, "check", "--strict", "--no-user-config",
                "--format", "json", cwd=folder,
            )
        )  # fmt: skip
    wanted = {f"{number}.txt": word for number, word in enumerate(slips.values())}
    guessed = sum(
        wanted.get(finding["path"])
        in [unicodedata.normalize("NFC", guess).lower() for guess in finding["guesses"]]
        for finding in findings
    )
    reported = [finding["word"] for finding in findings if finding["path"] == "right.txt"]
    return Outcome(len(words), reported, len(slips), guessed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the spellwright executable")
    parser.add_argument("names", nargs="*", help="such as de_DE; all if there are none")
    arguments = parser.parse_args()
    failures = []
    for path in fetch():
        if path.stem[:2] in UNSPACED or arguments.names and path.stem not in arguments.names:
            continue
        outcome = try_dictionary(arguments.program.resolve(), path)
        name = f"{path.stem} ({path.relative_to(FOLDER).parts[0]})"
        print(
            f"{name}: {len(outcome.reported)} of {outcome.words} words reported;",
            f"{outcome.guessed} of {outcome.slips} slips get their word as a guess",
            *outcome.reported[:5],
            flush=True,
        )
        if not outcome.passes:
            failures.append(name)
    sys.exit(f"Failed: {', '.join(failures)}" if failures else 0)


if __name__ == "__main__":
    main()
