"""Measures Harper and LanguageTool as `curve.py` measures us: peers.py SCRATCH/held-out

`harper` and `ltex-cli-plus` must be on the path. What they say of spelling, style, punctuation and
layout is left out.
"""

from __future__ import annotations

import json
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import mean

from curve import Span, recall, rows_in_context, wrong_then_right
from held_out import books_in

# Each report's line, counted from 1, and its characters there.
Peer = Callable[[Sequence[Path]], Iterator[tuple[int, Span]]]

HARPER_LEFT_OUT = "Spelling Style Readability Formatting Punctuation Enhancement Regionalism"
LANGUAGE_TOOL_LEFT_OUT = re.compile(
    "MORFOLOGIK|SPELL|COMMA|QUOTE|SPACE|UNPAIRED|PUNCT|PARENTHES|DASH|HYPHEN|ELLIPSIS|REPEAT_BEG"
    "|UPPERCASE_SENTENCE|_STYLE|WORDINESS|ARROWS|^EN_REDUNDANCY"
)


def _output(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, encoding="utf-8").stdout


def harper(paths: Sequence[Path]) -> Iterator[tuple[int, Span]]:
    for file in json.loads(_output("harper", "lint", "--format", "json", *paths)):
        for lint in file["lints"]:
            is_capitals = lint["kind"] == "Capitalization" and "Pronoun" not in lint["rule"]
            if lint["kind"] not in HARPER_LEFT_OUT.split() and not is_capitals:
                start = lint["column"] - 1
                yield lint["line"], Span(start, start + len(lint["matched_text"]))


def language_tool(paths: Sequence[Path]) -> Iterator[tuple[int, Span]]:
    pattern = r"^\S+:(\d+):(\d+): \w+: .*\[([A-Z_0-9]+)\]\n.*\n(?: *Use '(.*)')?"
    for line, column, rule, fix in re.findall(pattern, _output("ltex-cli-plus", *paths), re.M):
        if not LANGUAGE_TOOL_LEFT_OUT.search(rule):
            # It prints no end, so the fix stands in for the length.
            yield int(line), Span(int(column) - 1, int(column) + len(fix))


def measure(peer: Peer, part: Path) -> str:
    rows = rows_in_context(part)
    found: defaultdict[int, list[Span]] = defaultdict(list)
    with tempfile.NamedTemporaryFile("w", suffix=".md") as file:
        file.write("\n\n".join(wrong_then_right(rows)) + "\n")
        file.flush()
        for line, span in peer([Path(file.name)]):
            found[line // 2].append(span)
    rates = {
        name: 1000 * len(list(peer(paths))) / words
        for name, paths, words in books_in(part / "edited")
    }
    figures = " ".join(f"{name}={rate:.2f}" for name, rate in rates.items())
    return f"recall={recall(rows, found):.1%} {figures} mean={mean(rates.values()):.2f}"


if __name__ == "__main__":
    for checker in (harper, language_tool):
        print(checker.__name__, measure(checker, Path(sys.argv[1])), flush=True)
