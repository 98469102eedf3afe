import pytest

pytest.register_assert_rewrite("support")

from support import Repository, built, run, user_environment  # noqa: E402


@pytest.fixture
def home(tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    (home / "a.md").write_text("We recieve mail.\n")
    return home


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tarball")
    run("tar", "xf", built("*.tar.gz"), cwd=folder)
    [release] = folder.iterdir()
    return release


@pytest.fixture(scope="module")
def developer(tmp_path_factory):
    """The environment of a user of git. A module's tests share what is installed in its home."""
    home = tmp_path_factory.mktemp("developer")
    (home / ".gitconfig").write_text("[user]\nname = Ann\nemail = ann@example.com\n")
    return user_environment(home)


@pytest.fixture
def project(tmp_path, developer):
    project = Repository(tmp_path / "my project", developer)
    project.git("init", "--initial-branch=main")
    return project
