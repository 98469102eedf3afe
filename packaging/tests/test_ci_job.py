"""Runs the jobs of docs/ci.md in checkouts like those that GitHub Actions makes."""

import re

import pytest
import yaml
from support import INSTALLERS, Repository, example

NO_COMMIT = "0" * 40
TYPO = "We recieve mail.\n"


class Runner:
    def __init__(self, origin, folder, changed_lines):
        self.origin = origin
        self.checkout = Repository(folder, origin.environment)
        workflow = yaml.safe_load(example("yaml", "jobs:"))
        # YAML 1.1 reads the key `on` as a boolean.
        assert workflow[True] == ["push", "pull_request"]
        self.steps = workflow["jobs"]["spelling"]["steps"]
        if changed_lines:
            self.steps = yaml.safe_load(example("yaml", "--changed"))["steps"]

    def push(self, ref, before):
        return self.run(ref, before, base="")

    def pull_request(self, branch, base):
        """GitHub checks out a merge of the two. `before` is then the branch's last head."""
        self.origin.git("switch", "--detach", base)
        self.origin.git("merge", "--no-ff", "--no-edit", branch)
        self.origin.git("update-ref", "refs/pull/1/merge", "HEAD")
        return self.run("refs/pull/1/merge", self.origin.git("rev-parse", branch), base)

    def check_out(self, ref, depth):
        self.checkout.git("init")
        self.checkout.git("remote", "add", "origin", self.origin.folder.as_uri())
        extent = [f"--depth={depth}"] if depth else ["+refs/heads/*:refs/remotes/origin/*"]
        self.checkout.git("fetch", "--no-tags", "origin", *extent, f"+{ref}:refs/event")
        self.checkout.git("checkout", "--detach", "refs/event")

    def run(self, ref, before, base):
        """The last step's exit code, and the files that it annotated."""
        checkout, *steps = self.steps
        assert checkout["uses"].startswith("actions/checkout@")
        self.check_out(ref, checkout.get("with", {}).get("fetch-depth", 1))
        context = {
            "${{ github.event.before }}": before,
            "${{ github.event.repository.default_branch }}": "main",
        }
        given = {
            "GITHUB_REF": ref,
            "GITHUB_BASE_REF": base,
            "GITHUB_WORKSPACE": str(self.checkout.folder),
            "PATH": f"{self.origin.environment['HOME']}/.local/bin:{INSTALLERS}:/usr/bin:/bin",
        }
        status = 0
        for step in steps:
            assert status == 0, self.log
            variables = given | {key: context[value] for key, value in step.get("env", {}).items()}
            status, self.log = self.checkout.attempt("bash", "-ec", step["run"], **variables)
        return status, set(re.findall(r"^::\w+ file=([^,]+)", self.log, re.MULTILINE))


@pytest.fixture
def whole(project, tmp_path):
    project.commit({"clean.md": "We receive mail.\n"})
    return Runner(project, tmp_path / "checkout", changed_lines=False)


@pytest.fixture
def changed(project, tmp_path):
    project.commit({"old.md": TYPO})
    return Runner(project, tmp_path / "checkout", changed_lines=True)


@pytest.mark.parametrize("job", ["whole", "changed"])
@pytest.mark.parametrize("event", ["push", "first push", "later push", "pull request"])
@pytest.mark.parametrize("text, verdict", [(TYPO, (1, {"new.md"})), ("Welcome.\n", (0, set()))])
def test_job_fails_only_on_a_new_typo(request, project, job, event, text, verdict):
    runner = request.getfixturevalue(job)
    start = project.git("rev-parse", "HEAD")
    branch = "main" if event == "push" else "topic"
    project.git("checkout", "-B", branch)
    first = project.commit({"new.md": text})
    project.commit({"last.md": "Goodbye.\n"})
    if event == "pull request":
        assert runner.pull_request("topic", "main") == verdict
    else:
        before = {"push": start, "first push": NO_COMMIT, "later push": first}[event]
        assert runner.push(f"refs/heads/{branch}", before) == verdict


def test_job_does_not_blame_a_pull_request_for_its_base(project, changed):
    project.git("switch", "--create", "stable")
    project.commit({"earlier.md": TYPO})
    project.git("switch", "--create", "topic")
    project.commit({"new.md": TYPO})
    project.git("switch", "stable")
    project.commit({"later.md": TYPO})
    assert changed.pull_request("topic", "stable") == (1, {"new.md"})


@pytest.mark.parametrize("before", [NO_COMMIT, "1" * 40], ids=["first", "forced"])
def test_job_checks_everything_where_the_default_branch_has_no_past(changed, before):
    assert changed.push("refs/heads/main", before) == (1, {"old.md"})


def test_job_on_a_tag(project, changed):
    project.git("tag", "v1")
    assert changed.push("refs/tags/v1", NO_COMMIT) == (0, set())


def test_job_says_when_the_clone_is_too_shallow(project, changed):
    del changed.steps[0]["with"]
    project.git("switch", "--create", "topic")
    project.commit({"new.md": TYPO})
    assert changed.pull_request("topic", "main") == (2, set())
    assert "fetch-depth: 0" in changed.log
