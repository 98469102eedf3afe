"""Commits through the hooks of docs/ci.md, with real git and pre-commit."""

import re
import shutil

import pytest
from support import FINDING, INSTALLERS, ROOT, Repository, example

CONFIG = ".pre-commit-config.yaml"


@pytest.fixture(scope="module")
def config(tmp_path_factory, developer):
    hooks = Repository(tmp_path_factory.mktemp("hooks"), developer)
    hooks.git("init")
    names = [".pre-commit-hooks.yaml", "pyproject.toml"]
    commit = hooks.commit({name: (ROOT / name).read_text() for name in names})
    config = example("yaml", "repos:").replace("<repository-url>", hooks.folder.as_uri())
    return config.replace("<commit>", commit)


def use_pre_commit(project, config):
    project.commit({CONFIG: config})
    status, said = project.attempt(INSTALLERS / "pre-commit", "install")
    assert status == 0, said


@pytest.fixture(params=["pre-commit", "git alone"])
def hooked(request, project, config, release):
    assert shutil.which("spellwright", path=project.environment["PATH"]) is None
    if request.param == "pre-commit":
        use_pre_commit(project, config)
    else:
        project.commit({"README.md": "Welcome.\n"})
        project.environment = project.environment | {"PATH": f"{release}/bin:/usr/bin:/bin"}
        assert project.attempt("sh", "-ec", example("sh", "hooks/commit-msg")) == (0, "")
    return project


def commit(project, message, *options, **variables):
    command = ["git", "commit", "--allow-empty", "--message", message, *options]
    return project.attempt(*command, **variables)


def test_hook_stops_a_typo_in_a_file(project, config):
    use_pre_commit(project, config)
    project.stage({"a.md": "We recieve mail.\n", "-my notes.md": "We beleive it.\n"})
    status, said = commit(project, "Add notes")
    assert status == 1 and FINDING in said and "-my notes.md:1:4: misspelling: beleive" in said
    project.stage({"a.md": "We receive mail.\n", "-my notes.md": "We believe it.\n"})
    status, said = commit(project, "Add notes")
    assert status == 0 and said.count("Passed") == 2, said


def test_hooks_take_arguments(project, config):
    config = config.replace("# args:", "args:") + "        args: [--language, en_GB]\n"
    use_pre_commit(project, config)
    project.stage({"a.md": "We recieve mail.\n"})
    status, said = commit(project, "Add notes")
    assert status == 1 and (project.folder / "a.md").read_text() == "We receive mail.\n", said
    project.git("add", "a.md")
    status, said = commit(project, "Greet the neighbor")
    assert status == 1 and "neighbor -> neighbour" in said


def test_hook_without_a_wheel_runs_the_installed_program(project, config, release):
    use_pre_commit(project, re.sub(r".*additional_dependencies.*\n", "", config))
    project.stage({"a.md": "We recieve mail.\n"})
    status, said = commit(project, "Add notes", PATH=f"{release}/bin:/usr/bin:/bin")
    assert status == 1 and FINDING in said


def test_hook_stops_a_typo_in_a_message(hooked):
    status, said = commit(hooked, "Add notes\n\nWe recieve mail.")
    assert status == 1 and "COMMIT_EDITMSG:3:4: misspelling: recieve -> receive" in said


def test_message_hook_passes_over_what_git_adds(hooked):
    hooked.commit({"recieve.md": "We recieve mail.\n"})
    hooked.git("rm", "recieve.md")
    options = ["--edit", "--verbose", "--signoff"]
    status, said = commit(hooked, "Remove notes", *options, GIT_EDITOR="true")
    assert status == 0, said
    assert "\n-We recieve" in (hooked.folder / ".git/COMMIT_EDITMSG").read_text()


def test_message_hook_knows_the_words_of_a_worktree(hooked, tmp_path):
    hooked.git("worktree", "add", tmp_path / "other")
    other = Repository(tmp_path / "other", hooked.environment)
    other.commit({".spellwright-words.txt": "recieve\n"})
    status, said = commit(other, "We recieve and beleive")
    assert status == 1 and "misspelling: beleive" in said and "misspelling: recieve" not in said
