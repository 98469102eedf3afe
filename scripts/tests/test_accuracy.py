"""The parts of the accuracy gate that need neither the corpus nor the program."""

import contextlib
import io
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import accuracy
import corpus
import seeding


class Gate(unittest.TestCase):
    def test_only_a_change_for_the_worse_beyond_the_margin_fails(self):
        for better, passing in [
            ("lower", [97, 98, 102]),
            ("higher", [98, 102, 103]),
            ("neither", [98, 102]),
        ]:
            baseline = {"figure": {"count": 100, "better": better, "margin": 2}}
            for count in (97, 98, 102, 103):
                with self.subTest((better, count)), contextlib.redirect_stdout(io.StringIO()):
                    self.assertEqual(
                        accuracy.compare({"figure": count}, baseline), count in passing
                    )

    def test_each_changed_word_counts(self):
        patch = "--- a/x\n+++ b/x\n@@ -1,2 +1,2 @@\n-- one red hat\n-into\n+- the tan hat\n+in to\n"
        self.assertEqual(accuracy.count_changes(patch), 3)


class Seeding(unittest.TestCase):
    def test_code_is_not_prose(self):
        line = "these words read like some sentence"
        for path, text, numbers in [
            ("a.md", f"{line}\n```\n{line}\n```\n    {line}\n{line}", [1, 6]),
            ("a.py", f'x = "{line}"\n# {line}\n"""\n{line}\n"""\n{line}', [2, 4]),
            ("a.go", f"// {line}\n{line}\n// x = y", [1]),
        ]:
            self.assertEqual([number for number, _ in seeding.prose_lines(path, text)], numbers)

    def test_typos_are_repeatable_rejected_and_where_they_are_said_to_be(self):
        line = "These words `in some code` read like any other sentence."
        files, words = {"a.md": f"{line}\n" * 500}, set(line[:-1].split())
        arguments = (files, {"sentence": ["sentance"]}, lambda asked: asked - words)
        typos = seeding.choose(*arguments)
        self.assertEqual(typos, seeding.choose(*arguments))
        self.assertEqual({typo.is_slip for typo in typos}, {False, True})
        lines = seeding.spoil(files, typos)["a.md"].splitlines()
        self.assertEqual(sum(spoiled != line for spoiled in lines), len(typos))
        for place, wrong, right, _ in typos:
            self.assertNotIn(right, ["some", "code"])
            self.assertEqual(lines[place.line - 1], line.replace(right, wrong))
            self.assertEqual(place.column, line.index(right) + 1)


class Corpus(unittest.TestCase):
    def test_no_pin_is_of_a_stable_update(self):
        """Debian drops such a version when the next update comes."""
        for project in corpus.projects():
            self.assertNotRegex(project.package.version, r"deb\d+u")

    def test_a_mined_package_is_refused(self):
        mined = Path(self.enterContext(tempfile.TemporaryDirectory()), "packages.tsv")
        mined.write_text(f"{corpus.projects()[0].package.name}\tpypi\t1\tMIT\tother\n")
        with mock.patch.object(corpus, "MINED", mined):
            self.assertRaisesRegex(corpus.Failure, "not held out", corpus.projects)
