"""scripts/rebuild-tables, in a small project of its own with a stand-in for the tool."""

import hashlib
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import corpus

ROW = "wrong\tright\t\n"


class RebuildTables(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        checksum = hashlib.sha256(ROW.encode()).hexdigest()
        files = {
            "data/sources.tsv": f"list\ten-a.tsv\there\t1\tMIT\t1\t{checksum}\n"
            "list\ten-a.tsv\tthere\t2\tMIT\t-\t-\n",
            "my lists/en-a.tsv": ROW,
            "scripts/tool": '#!/bin/sh\nprintf "%s|" "$SWIFT_DETERMINISTIC_HASHING" "$PWD" "$@"\n',
        }
        corpus.write(files, self.root / "project")
        self.root /= "project"
        self.list, self.tool = self.root / "my lists/en-a.tsv", self.root / "scripts/tool"
        self.tool.chmod(0o755)
        shutil.copy(corpus.ROOT / "scripts/rebuild-tables", self.root / "scripts")

    def rebuild(self, folder="../my lists"):
        return subprocess.run(
            ["./rebuild-tables", folder],
            cwd=self.root / "scripts",
            env={**os.environ, "SPELLWRIGHT_DATA": str(self.tool)},
            capture_output=True,
            text=True,
        )

    def assert_stops(self, result, message):
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertIn(message, result.stderr)

    def test_every_step_runs_in_the_root_with_fixed_hashing(self):
        result = self.rebuild()
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        folders = [self.root, self.root / ".build/tables", self.list.parent]
        steps = [
            "fetch",
            "mine",
            "clean",
            "frequencies",
            "guesses",
            "seed",
            "verdicts",
            "terms",
            "national",
            "general",
            "embed",
        ]
        self.assertEqual(result.stdout.split("|")[:-1], ["1", *map(str, folders), *steps])

    def test_a_folder_is_needed(self):
        self.assert_stops(self.rebuild(""), "make tables SOURCES=DIR")
        self.assert_stops(self.rebuild("nowhere"), "nowhere is not a folder")

    def test_a_missing_list_stops_it(self):
        self.list.unlink()
        self.assert_stops(self.rebuild(), "my lists: en-a.tsv.")

    def test_a_linked_list_stops_it(self):
        self.list.symlink_to(self.list.rename(self.root / "elsewhere"))
        self.assert_stops(self.rebuild(), "is a link")

    def test_a_changed_or_added_list_is_a_warning(self):
        self.list.write_text(ROW * 2)
        self.list.with_name("en-b.tsv").write_text(ROW)
        result = self.rebuild()
        self.assertEqual(result.returncode, 0)
        self.assertRegex(result.stderr, r"en-a.tsv has another checksum .*\(2 rows; 1 recorded\)")
        self.assertIn("en-b.tsv is not in data/sources.tsv", result.stderr)

    def test_a_failing_tool_fails_it(self):
        self.tool.write_text("#!/bin/sh\nexit 3\n")
        self.assertEqual(self.rebuild().returncode, 3)


def rows(name):
    lines = (corpus.ROOT / "data" / name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


class Sources(unittest.TestCase):
    def test_the_notice_has_every_address_and_pin(self):
        notice = (corpus.ROOT / "NOTICE").read_text("utf-8")
        for _, name, address, pin, *_ in rows("sources.tsv"):
            for fact in (name.removesuffix(".tsv"), address, *pin.split(" (")[0].split()):
                self.assertTrue(fact in notice, f"NOTICE lacks {fact}")

    def test_packages_have_the_pins_that_are_fetched(self):
        fetched = {row[0]: row[2] for row in rows("packages.tsv")}
        named = {row[1]: row[3] for row in rows("sources.tsv") if row[0] == "package"}
        self.assertTrue(named)
        self.assertEqual(named, {name: fetched.get(name) for name in named})
