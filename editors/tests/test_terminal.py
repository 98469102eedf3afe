"""`check` and `review` on a real terminal, which also gives the README its picture."""

import html
import re
import shutil

import pytest
from playwright.sync_api import sync_playwright
from support import ROOT, SCREENSHOTS, eventually, read

SCRIPT = 'def deploy(pod):\n    """Restart the pod, and wait untill it is healthy."""\n'

# By the number in an escape sequence. Any other takes a color or a weight back.
WEIGHTS = {"1": "font-weight: bold", "2": "opacity: 0.6"}
COLORS = {"31": "#f47067", "32": "#6bc46d", "33": "#daaa3f", "34": "#6cb6ff", "36": "#56d4dd"}
PAGE = """<style>
  body { margin: 0; height: 560px; background: #1f1f1f; color: #ccc }
  pre { margin: 0; padding: 14px 24px; font: 16px/21px 'DejaVu Sans Mono' }
  pre + pre { border-top: 1px solid #444 }
</style>"""


@pytest.fixture
def tmux(user):
    def run(*arguments):
        socket = user.home / "tmux.sock"
        return user.run("tmux", "-S", socket, "-f", "/dev/null", "-u", *arguments).stdout

    run("new-session", "-d", "-x", "96", "-y", "24", "env", "PS1=$ ", "bash", "--norc")
    yield run
    run("kill-server")


def to_html(screen):
    spans, weight, color = [], "", "inherit"
    for codes, text in re.findall(r"(?:\x1b\[([\d;]*)m)?([^\x1b]*)", screen.rstrip()):
        for code in filter(None, codes.split(";")):
            weight = "" if code == "0" else WEIGHTS.get(code, weight)
            color = "inherit" if code in ("0", "39") else COLORS.get(code, color)
        spans.append(f'<span style="color: {color}; {weight}">{html.escape(text)}</span>')
    return f"<pre>{''.join(spans)}</pre>"


def test_check_and_review_with_a_picture_for_the_readme(user, tmux):
    def screen_after(keys, last_words):
        tmux("send-keys", *keys)
        eventually(lambda: last_words in tmux("capture-pane", "-p"))
        return tmux("capture-pane", "-p", "-e")

    readme = user.write("README.md", read(ROOT / "editors/tests/sample.md"))
    user.write("deploy.py", SCRIPT)
    eventually(lambda: tmux("capture-pane", "-p").startswith("$"))
    checked = screen_after(["spellwright check", "Enter"], "\n$")
    assert all(fix in checked for fix in ["definitely", "have", "receive", "until"])
    reviewed = screen_after(["spellwright review", "Enter"], "q quit")
    screen_after(["1"], "README.md:5")
    screen_after(["q"], "$ spellwright review")
    eventually(lambda: "is definitely unique" in read(readme))

    screens = [checked.rstrip().removesuffix("$"), "$ spellwright review\n" + reviewed]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1000, "height": 560}, offline=True)
        page.set_content(PAGE + "".join(map(to_html, screens)))
        page.screenshot(path=SCREENSHOTS / "terminal.png", full_page=True)
        browser.close()
