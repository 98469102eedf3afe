#!/usr/bin/env python3
"""Label real source files with Pygments, for the agreement test: pygments_labels.py FOLDER

Writes FOLDER/LANGUAGE/NAME and beside it NAME.labels, with one letter for each of its bytes:
c (comment), s (string), d (docstring), v (variable or placeholder, in a string or not), - (other
code) or ? (not looked into, as a preprocessor line is not). Needs apt-get and Pygments.
"""

import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Name, String, _TokenType

# Enough for each language's rarer constructs, and quick in a debug build.
BYTES_PER_LANGUAGE = 1_000_000
LARGEST_FILE = 150_000


class Source(NamedTuple):
    language: str  # a name that both Pygments and Spellwright know
    packages: str  # Debian's
    glob: str


SOURCES = [
    Source("c", "libstb-dev", "*.h"),
    Source("cpp", "nlohmann-json3-dev libfmt-dev", "*.h*"),
    Source("go", "golang-golang-x-tools-dev", "*.go"),
    Source("java", "r-cran-rjava", "*.java"),
    Source("javascript", "node-express node-postcss node-marked", "*.js"),
    Source("lua", "lua-penlight luarocks", "*.lua"),
    Source("perl", "libwww-perl libmojolicious-perl", "*.pm"),
    Source("php", "php-twig php-symfony-console", "*.php"),
    Source("python", "python3-docutils", "*.py"),
    Source("ruby", "ruby-rack rake ruby-sinatra", "*.rb"),
    Source("rust", "librust-regex-syntax-dev librust-clap-dev", "*.rs"),
    Source("sh", "bats libtool automake dracut-core", "*sh"),
    Source("typescript", "node-rx node-ajv", "*.ts"),
]

# The first that fits decides.
LABELS = [
    (Comment.Preproc, b"?"),
    (Comment.PreprocFile, b"?"),
    (String.Interpol, b"v"),
    (Name.Variable, b"v"),
    (String.Affix, b"-"),
    (String.Symbol, b"-"),
    (String.Doc, b"d"),
    (Comment, b"c"),
    (String, b"s"),
]


@cache
def label(token: _TokenType) -> bytes:
    return next((letter for kind, letter in LABELS if token[: len(kind)] == kind), b"-")


def labels(language: str, text: str) -> bytes:
    tokens = get_lexer_by_name(language).get_tokens_unprocessed(text)
    return b"".join(label(token) * len(value.encode()) for _, token, value in tokens)


def unpack(packages: list[str], folder: Path) -> None:
    subprocess.run(["apt-get", "-qq", "download", *packages], cwd=folder, check=True)
    for archive in sorted(folder.glob("*.deb")):
        print(archive.name)
        subprocess.run(["dpkg-deb", "-x", archive, folder / "files"], check=True)


def write(source: Source, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        unpack(source.packages.split(), Path(name))
        found = sorted(Path(name, "files").rglob(source.glob), key=lambda path: (path.name, path))
        files = [p for p in found if p.is_file() and not p.is_symlink()]
        files = [p for p in files if p.stat().st_size <= LARGEST_FILE]
        stride = 1 + sum(path.stat().st_size for path in files) // BYTES_PER_LANGUAGE
        for index, path in enumerate(files[::stride]):
            text = path.read_text("utf-8", "replace")
            (out / f"{index}-{path.name}").write_text(text, "utf-8")
            (out / f"{index}-{path.name}.labels").write_bytes(labels(source.language, text))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for each in SOURCES:
        write(each, Path(sys.argv[1], each.language))
