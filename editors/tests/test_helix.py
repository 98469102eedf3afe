import re
import time
import tomllib

import pytest
from support import FIXED, ROOT, SAMPLE, TOOLS, eventually, read

READY_FILE = ROOT / "editors/helix/languages.toml"


class Helix:
    """A real Helix in tmux."""

    def __init__(self, user, path):
        self.user, self.path = user, path
        self.tmux("new-session", "-d", "-x", "120", "-y", "24", "hx", path)
        eventually(lambda: "NOR" in self.screen())

    def tmux(self, *arguments, check=True):
        socket = self.user.home / "tmux.sock"
        command = ["tmux", "-S", socket, "-f", "/dev/null", "-u", *arguments]
        return self.user.run(*command, check=check)

    def screen(self):
        return self.tmux("capture-pane", "-p").stdout

    def wait_for(self, text):
        eventually(lambda: text if text in (screen := self.screen()) else screen, text)

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def type(self, text):
        """At a typist's pace: the server takes a burst of keys for a paste."""
        for key in text:
            self.press("-l", key)
            time.sleep(0.03)

    def save(self, expected):
        self.press(":w", "Enter")
        eventually(lambda: read(self.path), expected)

    def choose_action(self, title):
        self.press("]d", "Space", "a")
        self.wait_for(title)
        rows = re.findall(r'(?:Change|Ignore|Learn|Fix) [^"\n]*"[^\n]*', self.screen())
        index = next(index for index, row in enumerate(rows) if title in row)
        self.press(*["Down"] * index, "Enter")

    def quit(self):
        self.tmux("kill-server", check=False)
        eventually(lambda: self.tmux("has-session", check=False).returncode != 0)


@pytest.fixture
def settings(user):
    (user.program.parent / "hx").symlink_to(TOOLS / "helix/bin/hx")
    return user.config / "helix/languages.toml"


@pytest.fixture
def edit(user, settings):
    user.write(settings, read(READY_FILE))
    running = []

    def edit(text, name="a.md"):
        if running:
            running.pop().quit()
        running.append(Helix(user, user.write(name, text)))
        return running[-1]

    yield edit
    running.pop().quit()


def test_squiggle_fix_and_undo_after_an_emoji(edit):
    helix = edit(SAMPLE)
    helix.wait_for("●")
    helix.choose_action('Change to "receive"')
    helix.wait_for("we receive mail")
    helix.save(FIXED)
    helix.press("u")
    helix.save(SAMPLE)


def test_learned_word_survives_a_restart(edit, user):
    text = "A blorptang is here.\n\nWe recieve mail.\n"
    helix = edit("\n" + text)
    eventually(lambda: helix.screen().count("●") >= 2)
    helix.choose_action('Learn "blorptang" for me')
    eventually(lambda: read(user.words), "blorptang\n")
    helix = edit("\n" + text)
    helix.wait_for("●")
    helix.press("]d")
    helix.wait_for('"recieve"')
    assert not re.search("●.*blorptang", helix.screen())


def test_autocorrects_markdown_but_not_code(edit, user):
    user.configure(autocorrect=True)
    for name, start, typed in [("a.md", "", "receive"), ("a.py", "# ", "recieve")]:
        helix = edit(f"{start}A seperate box.\n{start}We\n", name)
        helix.wait_for("●")
        helix.press("jA")
        helix.type(" recieve ")
        # Helix marks the line once the server has seen the finished word, and left it.
        helix.wait_for("We receive" if typed == "receive" else "●   2  # We recieve")
        helix.type("mail")
        helix.press("Escape")
        helix.wait_for("NOR")
        helix.save(f"{start}A seperate box.\n{start}We {typed} mail\n")


@pytest.mark.parametrize("name", ["a.txt", "README", "a.adoc", ".git/COMMIT_EDITMSG", "a.rs"])
def test_other_file_types(edit, name):
    helix = edit("\n// We recieve mail.\n" if name == "a.rs" else "\nWe recieve mail.\n", name)
    helix.wait_for("●")
    helix.press("]d")
    helix.wait_for('"recieve"')


def test_ready_file_is_current(user, settings):
    printed = user.run("spellwright", "helix-config").stdout
    assert printed == read(READY_FILE), "run `make helix-languages`"
    assert not settings.exists()


def test_config_keeps_the_servers_of_helix_and_of_the_user(user, settings):
    own = '[[language]]\nname = "python"\nlanguage-servers = ["pyright"]\n'
    user.write(settings, own)
    user.write(".helix/languages.toml", own.replace("python", "rust"))
    printed = user.run("spellwright", "helix-config").stdout
    servers = {row["name"]: row["language-servers"] for row in tomllib.loads(printed)["language"]}
    assert servers["python"] == ["pyright", "spellwright"]
    assert servers["rust"] == ["rust-analyzer", "spellwright"]

    user.write(settings, own + printed)
    health = user.run("hx", "--health", "python").stdout
    assert "pyright:" in health and "spellwright:" in health
    assert user.run("spellwright", "helix-config").stdout == printed


def test_config_never_overwrites(user, settings):
    user.run("spellwright", "helix-config", "--write")
    assert "[language-server.spellwright]" in read(settings)
    user.write(settings, "# mine\n")
    refusal = user.run("spellwright", "helix-config", "--write", check=False)
    assert refusal.returncode == 2 and "left as it is" in refusal.stderr
    assert read(settings) == "# mine\n"


def test_config_names_a_broken_or_missing_helix(user, settings):
    user.write(settings, "[[language\n")
    broken = user.run("spellwright", "helix-config", check=False)
    assert (broken.returncode, broken.stdout) == (2, "") and "TOML" in broken.stderr
    user.env["PATH"] = "/nowhere"
    missing = user.run(user.program, "helix-config", check=False)
    assert missing.returncode == 2 and "Helix is not on PATH" in missing.stderr
