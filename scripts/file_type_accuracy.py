#!/usr/bin/env python3
"""Accuracy by file type: file_type_accuracy.py SPELLWRIGHT FOLDER [FAMILY...]

FOLDER has a subfolder of real files for each family. Seeds typos into the text that each format's
own tools show, counts those that Spellwright and typos catch and the findings in the files as they
were, then applies every first guess and asks the format's parser. The misses and findings go to
.build/file-type-accuracy. Needs typos, hunspell, msgfmt, xmllint, mandoc, makeinfo and perl, and
from PyPI codespell, markdown-it-py, nbformat, polib, Pygments and PyYAML.
"""

import json
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Mapping
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any

import corpus
import reader_text
import seeding
from accuracy import rejected_by_hunspell
from reader_text import prose, read
from seeding import Place, Typo

DETAILS = corpus.ROOT / ".build/file-type-accuracy"
SEEDS_PER_FAMILY = 200
PATIENCE = 3  # seconds for the server's model of context, whose findings come late
WORD = r"[^\W\d_]+"
# The third of four plain words, of which only the first may have a capital.
RUN = re.compile(rf"(?<!\S)(?=({WORD} [a-zß-ÿ]+ )([a-z]{{4,}})( [a-zß-ÿ]+)[.,:;!?]?(?!\S))")
DICTIONARIES = {"de|German": "de_DE", "fr|French": "fr_FR", "es|Spanish": "es_ES"}
COLUMNS = "family files words seeds caught typos only-typos spelling /1000 grammar /1000"
COLUMNS += " fixed no-edit parsed broken"

Json = dict[str, Any]


def output(folder: Path, *command: str, text: str = "") -> str:
    result = subprocess.run(command, cwd=folder, input=text, capture_output=True, encoding="utf-8")
    if result.returncode not in (0, 1, 2):
        raise corpus.Failure(f"{command[0]} exited with {result.returncode}\n{result.stderr}")
    return result.stdout


def write(path: Path, text: str) -> None:
    path.write_bytes(text.encode(reader_text.encoding(path.read_bytes()), "surrogateescape"))


def dictionary(name: str) -> str:
    named = (v for k, v in DICTIONARIES.items() if re.search(rf"[/._-](?:{k})[/.]", name))
    return next(named, "en_US")


def candidates(name: str, raw: str, shown: str, known: Mapping[str, list[str]]) -> list[Typo]:
    chance = random.Random(f"{seeding.SEED} {name}")
    # A feature in another language may have English words, but is no place for English typos.
    if re.match(r"#\s*language: *(?!en\b)\w", raw):
        return []
    is_english = dictionary(name) == "en_US"
    runs = [run for run in RUN.findall(shown) if run[1] in known or not is_english]
    count = 1 + len(re.findall(WORD, shown)) // seeding.WORDS_PER_TYPO
    typos: dict[int, Typo] = {}
    for before, right, after in chance.sample(runs, min(len(runs), count, SEEDS_PER_FAMILY)):
        wrong = chance.choice(known[right]) if is_english else seeding.slip(right, chance)
        starts = [m.end() for m in re.finditer(f"{before}(?={right}{after})", raw)]
        if starts and wrong not in raw and all(wrong != t.wrong for t in typos.values()):
            start = chance.choice(starts)
            place = Place(name, raw.count("\n", 0, start) + 1, start - raw.rfind("\n", 0, start))
            typos[place.line] = Typo(place, wrong, right, not is_english)
    return list(typos.values())


def seed(folder: Path, shown: Mapping[str, str], known: Mapping[str, list[str]]) -> list[Typo]:
    raw = {name: read(folder / name) for name in shown}
    by_file = [candidates(name, raw[name], shown[name], known) for name in shown]
    random.Random(seeding.SEED).shuffle(by_file)
    # One from each file in turn, so that no long file has them all.
    typos = [typo for typo in chain(*zip_longest(*by_file)) if typo][: 2 * SEEDS_PER_FAMILY]
    for language in {dictionary(name) for name in shown}:
        own = {typo for typo in typos if dictionary(typo.place.path) == language}
        unknown = rejected_by_hunspell({word for t in own for word in (t.wrong, t.right)}, language)
        typos = [t for t in typos if t not in own or t.wrong in unknown and t.right not in unknown]
    typos = typos[:SEEDS_PER_FAMILY]
    for name, text in seeding.spoil(raw, typos).items():
        write(folder / name, text)
    # A run may also stand in a key or an original, so the format's tool must show the typo.
    spoiled = {name: prose(folder / name) for name in {typo.place.path for typo in typos}}
    return [typo for typo in typos if typo.wrong in spoiled[typo.place.path]]


class Server:
    """Only the language server gives a guess as it must be written in its place."""

    def __init__(self, program: str, folder: Path) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            [program, "lsp"], stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
        )
        actions = {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix"]}}}
        able = {
            "general": {"positionEncodings": ["utf-32"]},
            "textDocument": {"codeAction": actions},
        }
        self.ask("initialize", {"rootUri": folder.as_uri(), "capabilities": able})
        self.send("initialized", {})

    def send(self, method: str, params: Json, **more: int) -> None:
        assert self.process.stdin
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.process.stdin.flush()

    def ask(self, method: str, params: Json) -> Any:
        assert self.process.stdout
        self.send(method, params, id=1)
        while True:
            length = int(self.process.stdout.readline().split(b":")[-1])
            self.process.stdout.readline()
            if "method" not in (message := json.loads(self.process.stdout.read(length))):
                return message.get("result")

    def preferred(self, document: Json, finding: Json, deadline: float) -> list[Json]:
        at = {"line": finding["line"] - 1, "character": finding["column"] - 1}
        where = {"textDocument": document, "range": {"start": at, "end": at}}
        while True:
            actions = self.ask("textDocument/codeAction", where | {"context": {"diagnostics": []}})
            best = [action for action in actions or [] if action.get("isPreferred")]
            if best or time.monotonic() > deadline:
                return best[:1]
            time.sleep(0.05)

    def fix(self, path: Path, findings: list[Json]) -> int:
        """Applies each finding's first quick fix, and returns how many had one."""
        raw, document = read(path), {"uri": path.as_uri()}
        text = raw.removeprefix("\ufeff")
        opened = {"languageId": "", "version": 1, "text": re.sub("[\udc80-\udcff]", "\ufffd", text)}
        self.send("textDocument/didOpen", {"textDocument": document | opened})
        starts = [len(raw) - len(text), *(m.end() for m in re.finditer(r"\r\n?|\n", raw))]
        edits, deadline = [], time.monotonic() + PATIENCE
        for finding in findings:
            for action in self.preferred(document, finding, deadline):
                [[edit]] = action["edit"]["changes"].values()
                ends = (edit["range"]["start"], edit["range"]["end"])
                start, end = (starts[p["line"]] + p["character"] for p in ends)
                edits.append((start, end, edit["newText"]))
        self.send("textDocument/didClose", {"textDocument": document})
        limit = len(raw)
        for start, end, new in sorted(edits, reverse=True):
            if end <= limit:
                raw, limit = raw[:start] + new + raw[end:], start
        write(path, raw)
        return len(edits)


def apply_guesses(program: str, folder: Path, findings: list[Json]) -> tuple[int, int, int, int]:
    """Counts edits, guesses without an edit, changed files with a parser, and those made worse."""
    guessed = [finding for finding in findings if finding["guesses"]]
    fixed = parsed = broken = 0
    server = Server(program, folder)
    with server.process:
        for name in sorted({finding["path"] for finding in guessed}):
            before = reader_text.faults(folder / name)
            fixed += server.fix(folder / name, [f for f in guessed if f["path"] == name])
            if before is not None:
                parsed += 1
                if (reader_text.faults(folder / name) or 0) > before:
                    broken += 1
                    print(f"Its parser rejects the corrected {name}", file=sys.stderr)
    return fixed, len(guessed) - fixed, parsed, broken


def save(name: str, folder: Path, rows: Iterable[tuple[Place, str]]) -> None:
    with (DETAILS / name).open("w", encoding="utf-8", errors="replace") as file:
        for (path, line, column), remark in rows:
            around = read(folder / path).split("\n")[line - 1][max(0, column - 50) : column + 40]
            print(f"{path}:{line}:{column}\t{remark}\t{' '.join(around.split())}", file=file)


def measure(
    program: str, family: Path, scratch: Path, known: Mapping[str, list[str]]
) -> list[object]:
    clean, seeded = (Path(shutil.copytree(family, scratch / n)) for n in ("clean", "seeded"))
    names = sorted(str(path.relative_to(clean)) for path in clean.rglob("*") if path.is_file())
    shown = {name: prose(clean / name) for name in names}
    words = sum(len(re.findall(WORD, text)) for text in shown.values())
    typos = seed(seeded, shown, known)

    check = (program, "check", "--no-user-config", "--format", "json")
    before, after = (json.loads(output(folder, *check)) for folder in (clean, seeded))
    ours = {(f["path"], f["line"], f["word"]) for f in after if f["code"] == "misspelling"}
    reports = map(
        json.loads, output(seeded, "typos", "--isolated", "--format", "json").splitlines()
    )
    theirs = {(r["path"][2:], r.get("line_num"), r.get("typo")) for r in reports}
    missed = [t for t in typos if (*t.place[:2], t.wrong) not in ours]
    rival = {t for t in typos if (*t.place[:2], t.wrong) in theirs}
    misses = ((t.place, f"{t.wrong} for {t.right}{' (typos)' * (t in rival)}") for t in missed)
    save(f"{family.name}.missed", seeded, misses)
    found = (
        (Place(f["path"], f["line"], f["column"]), f"{f['code']}\t{f['word']}>{f['guesses'][:1]}")
        for f in before
    )
    save(f"{family.name}.found", clean, found)

    row: list[object] = [family.name, len(names), words, len(typos)]
    row += [
        f"{n / len(typos):.1%}" if typos else "-" for n in (len(typos) - len(missed), len(rival))
    ]
    row.append(len(rival.intersection(missed)))
    grammar = sum(finding["code"] == "grammar" for finding in before)
    for count in (len(before) - grammar, grammar):
        row += [count, f"{1000 * count / words:.2f}" if words else "-"]
    fixes = apply_guesses(program, clean, before), apply_guesses(program, seeded, after)
    return [*row, *map(sum, zip(*fixes, strict=True))]


def main(program: str, folder: str, *families: str) -> None:
    known = seeding.read_misspellings()
    DETAILS.mkdir(parents=True, exist_ok=True)
    print(*COLUMNS.split(), sep="\t")
    for name in families or sorted(path.name for path in Path(folder).iterdir() if path.is_dir()):
        # Outside the repository, whose settings and .gitignore would apply.
        with tempfile.TemporaryDirectory() as scratch:
            row = measure(str(Path(program).resolve()), Path(folder, name), Path(scratch), known)
        print(*row, sep="\t", flush=True)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
