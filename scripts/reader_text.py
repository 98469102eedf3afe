"""What a format's own tools make of a file: the text that its reader sees, and its faults."""

import email
import email.policy
import json
import re
import subprocess
from collections.abc import Iterator
from html.parser import HTMLParser
from importlib import import_module
from itertools import groupby, pairwise
from pathlib import Path
from xml.etree import ElementTree

from pygments.lexers import get_lexer_by_name, get_lexer_for_filename
from pygments.token import Comment, Name, Other, String, Text, _TokenType
from pygments.util import ClassNotFound

# Imported by name, so that checking types needs neither them nor their stubs.
markdown_it, nbformat, polib, yaml = map(
    import_module, ("markdown_it", "nbformat", "polib", "yaml")
)

GAP = " § "  # stands for what is left out, so that no run of words spans it
TEMPLATES = {".erb": "erb", ".ejs": "erb", ".twig": "twig", ".j2": "jinja"}
TEMPLATES |= {".hbs": "handlebars", ".mustache": "handlebars"}
LEXERS = {".m": "octave", ".asm": "nasm", ".glsl": "glsl", ".f": "fortranfixed"}
RENDERERS = {
    ".man": "mandoc -Thtml",
    ".pod": "perl -MPod::Simple::XHTML -e Pod::Simple::XHTML->filter(shift)",
    ".texi": "makeinfo --html --no-split --no-headers --force -o -",
}
VALIDATORS = {
    ".po": "msgfmt -c -o -",
    ".man": "mandoc -Tlint -Wwarning",
    ".pod": "podchecker",
    ".texi": "makeinfo --no-split -o -",
    **dict.fromkeys((".xlf", ".ts", ".xml"), "xmllint --noout --nonet"),
}
ALIASES = {".pot": ".po", ".texinfo": ".texi", ".yaml": ".yml", ".qmd": ".md", ".vtt": ".srt"}


class Page(HTMLParser):
    HIDDEN = ("pre", "code", "samp", "kbd", "var", "tt", "script", "style", "head")

    def __init__(self, html: str) -> None:
        super().__init__()
        self.depth, self.text = 0, ""
        self.feed(html)
        self.close()

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.depth += tag in self.HIDDEN

    def handle_endtag(self, tag: str) -> None:
        self.depth = max(0, self.depth - (tag in self.HIDDEN))

    def handle_data(self, data: str) -> None:
        self.text += "" if self.depth else data + GAP


def kind(path: Path) -> str:
    return (
        ".man" if re.fullmatch(r"\.\d\w*", path.suffix) else ALIASES.get(path.suffix, path.suffix)
    )


def encoding(data: bytes) -> str:
    """One that gives the same bytes back, byte order mark included."""
    return {b"\xff\xfe": "utf-16-le", b"\xfe\xff": "utf-16-be"}.get(data[:2], "utf-8")


def read(path: Path) -> str:
    data = path.read_bytes()
    return data.decode(encoding(data), "surrogateescape")


def run(command: str, path: Path) -> subprocess.CompletedProcess[str]:
    words = [*command.split(), path.name]
    return subprocess.run(words, cwd=path.parent, capture_output=True, text=True, errors="replace")


def tokens(lexer: str, text: str, *wanted: _TokenType) -> str:
    def is_wanted(token: tuple[_TokenType, str]) -> bool:
        is_directive = token[0] in (Comment.Preproc, Comment.PreprocFile)
        return any(token[0][: len(each)] == each for each in wanted) and not is_directive

    groups = groupby(get_lexer_by_name(lexer).get_tokens(text), is_wanted)
    return GAP.join("".join(piece for _, piece in group) for keep, group in groups if keep)


def markdown(text: str) -> str:
    text = re.sub(r"(?s)\A---\n.*?\n---\n|\$\$.*?\$\$", GAP, text)
    return Page(markdown_it.MarkdownIt().enable("table").render(text)).text


def values(tree: object) -> Iterator[str]:
    if isinstance(tree, str):
        yield tree
    elif isinstance(tree, dict | list):
        for child in tree.values() if isinstance(tree, dict) else tree:
            yield from values(child)


def mail(text: str) -> Iterator[str]:
    message = email.message_from_string(text, policy=email.policy.default)
    yield str(message["subject"] or "")
    for part in message.walk():
        is_encoded = part.get("content-transfer-encoding", "").lower() in (
            "base64",
            "quoted-printable",
        )
        if part.get_content_type() == "text/plain" and not is_encoded:
            own = re.split(
                r"(?mi)^(?:-- ?$|[-_]{20}|-+ ?Original Message)", str(part.get_payload())
            )
            yield re.sub(r"(?m)^\s*\w*[>|].*|.*(?:wrote|writes):\s*$", GAP, own[0])


def source(name: str, text: str) -> str:
    """The text of a page, or the comments of a program."""
    suffix = Path(name).suffix
    if suffix in TEMPLATES:
        inner = Path(name).stem
        is_page = "." not in inner and suffix not in (".j2", ".mustache")
        return source(inner + ".html" * is_page, tokens(TEMPLATES[suffix], text, Other))
    if suffix in (".html", ".xml"):
        return Page(text).text
    if suffix in (".md", ".qmd"):
        return markdown(text)
    if suffix in (".txt", ".text"):
        return text
    if suffix in (".tex", ".Rnw"):
        code = r"(?ms)^<<.*?>>=.*?^@|\\begin\{(verbatim|Sinput|Soutput|Code\w*)\}.*?\\end\{\1\}"
        return tokens("tex", re.sub(code, GAP, text), Text)
    try:
        lexer = LEXERS.get(suffix) or get_lexer_for_filename(name).aliases[0]  # type: ignore[attr-defined]
    except ClassNotFound:
        return ""
    return tokens(lexer, text, Comment, String.Doc)


def passages(path: Path) -> Iterator[str]:
    text = read(path).replace("\r\n", "\n")
    match kind(path):
        case ".ipynb":
            book = nbformat.reads(text, as_version=4)
            language = book.metadata.get("language_info", {}).get("name", "python")
            for cell in book.cells:
                if cell.cell_type == "markdown":
                    yield markdown(cell.source)
                elif cell.cell_type == "code":
                    yield tokens(language, cell.source, Comment)
        case ".po":
            for entry in polib.pofile(text):
                if not entry.obsolete:
                    is_template = path.suffix == ".pot"
                    yield from values(
                        [entry.msgid] if is_template else [entry.msgstr, entry.msgstr_plural]
                    )
        case ".strings":
            pairs = r'(?s)/\*.*?\*/|//[^\n]*|=\s*"((?:\\.|[^"\\])*)"|"(?:\\.|[^"\\])*"'
            yield from re.findall(pairs, text)
        case ".xlf" | ".ts" | ".xml":
            for node in ElementTree.fromstring(text).iter():
                is_shown = node.get("type") not in ("obsolete", "vanished")
                if is_shown and node.tag.split("}")[-1] in (
                    "target",
                    "translation",
                    "string",
                    "item",
                ):
                    yield Page("".join(node.itertext())).text
        case ".json":
            yield from (entry["message"] for entry in json.loads(text).values())
        case ".yml":
            yield from values(yaml.load(text, yaml.BaseLoader))
        case ".properties":
            yield tokens("properties", text, String)
        case ".bib":
            fields = tokens("bibtex", text, Name.Attribute, String).split(GAP)
            yield from (b for a, b in pairwise(fields) if a.lower() in ("title", "note"))
        case ".feature":
            # Pygments ends a doc string at its first line, and what it holds is test data.
            yield tokens("gherkin", re.sub(r'(?s)""".*?"""', "", text), Name.Function)
        case ".pug":
            yield tokens("pug", text, Text)
        case ".srt":
            yield from re.findall(r"\d --> \d.*\n((?:.+\n?)+)", text)
        case ".eml":
            yield from mail(text)
        case manual if manual in RENDERERS:
            yield Page(run(RENDERERS[manual], path).stdout).text
        case _:
            yield source(path.name, text)


def prose(path: Path) -> str:
    return re.sub(r"`[^`\n]+`", GAP, GAP.join(passages(path)))


def faults(path: Path) -> int | None:
    """How many complaints the format's parser has, or None if there is no parser."""
    if kind(path) in VALIDATORS:
        result = run(VALIDATORS[kind(path)], path)
        complaints = result.stdout if kind(path) == ".man" else result.stderr
        return complaints.count("\n") if result.returncode else 0
    parsers = {
        ".ipynb": lambda text: nbformat.validate(json.loads(text)),
        ".json": json.loads,
        ".yml": yaml.compose,
    }
    if kind(path) not in parsers:
        return None
    try:
        parsers[kind(path)](read(path))
    except (ValueError, nbformat.ValidationError, yaml.YAMLError):
        return 1
    return 0
