"""Drives VS Code, served by code-server, in Chromium."""

import json
import os
import re
import shutil
import signal
import subprocess
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import TimeoutError as BrowserTimeout
from support import PATIENCE, TOOLS, eventually, read

QUIET = {
    "telemetry.telemetryLevel": "off",
    "update.mode": "none",
    "extensions.autoCheckUpdates": False,
    "extensions.autoUpdate": False,
    "workbench.enableExperiments": False,
    "workbench.startupEditor": "none",
    "workbench.welcomePage.preferReducedMotion": True,
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.colorTheme": "Default Dark Modern",
    "chat.disableAIFeatures": True,
    "json.schemaDownload.enable": False,
    "files.autoSave": "off",
    "scm.autoReveal": False,
    "files.hotExit": "off",
    "editor.minimap.enabled": False,
    "editor.quickSuggestions": {"other": "off"},
    "security.workspace.trust.startupPrompt": "never",
}

VIEWPORT = {"width": 1000, "height": 560}
SQUIGGLES = ".squiggly-info"

# The text under each squiggle, going by where both are drawn.
SQUIGGLED_TEXT = """(editor, selector) => [...editor.querySelectorAll(selector)].map(squiggle => {
  const box = squiggle.getBoundingClientRect();
  const walker = document.createTreeWalker(editor.querySelector('.view-lines'), NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  let text = '';
  while (walker.nextNode()) {
    for (let index = 0; index < walker.currentNode.length; index++) {
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + 1);
      const { x, y, width, height } = range.getBoundingClientRect();
      const [middleX, middleY] = [x + width / 2, y + height / 2];
      if (box.left < middleX && middleX < box.right && box.top < middleY && middleY < box.bottom) {
        text += walker.currentNode.data[index];
      }
    }
  }
  return text;
}).sort()"""

MIDDLE_OF_WORD = """(editor, word) => {
  const walker = document.createTreeWalker(editor.querySelector('.view-lines'), NodeFilter.SHOW_TEXT);
  while (walker.nextNode() && !walker.currentNode.data.includes(word));
  const [range, start] = [document.createRange(), walker.currentNode.data.indexOf(word)];
  range.setStart(walker.currentNode, start);
  range.setEnd(walker.currentNode, start + word.length);
  const { x, y, width, height } = range.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""

LINES = """editor => [...editor.querySelectorAll('.view-line')]
  .sort((first, second) => first.offsetTop - second.offsetTop).map(line => line.textContent)"""


class VSCode:
    def __init__(self, user, vsix, playwright, settings):
        self.user = user
        written = json.dumps(QUIET | settings)
        self.settings = user.write(user.home / "data/User/settings.json", written)
        # The extension must find the server that it carries.
        path = f"{TOOLS}/vscode/bin:/usr/bin:/bin"
        user.env |= {"PATH": path, "EXTENSIONS_GALLERY": "{}"}
        command = ["code-server", "--disable-telemetry", "--disable-update-check"]
        command += ["--user-data-dir", user.home / "data", "--extensions-dir", user.home / "ext"]
        user.run(*command, "--install-extension", vsix)
        log = user.home / "code-server.log"
        with log.open("w") as output:
            self.process = subprocess.Popen(
                [*command, "--bind-addr", "127.0.0.1:0", "--auth", "none", "--disable-proxy"],
                env=user.env,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        self.log = log
        self.browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
        )
        self.page = self.browser.new_page(
            viewport=VIEWPORT,
            permissions=["clipboard-read", "clipboard-write"],
        )
        self.page.set_default_timeout(PATIENCE * 1000)
        self.editor = self.page.locator(".editor-instance .monaco-editor").first
        self.webview = self.page.frame_locator("iframe.webview").frame_locator("#active-frame")
        self.status_item = self.page.locator('[id="spellwright.spellwright.status"]')

    def load(self, **place):
        before = set(self.servers())
        address = eventually(lambda: re.search(r"http://127.0.0.1:\d+", read(self.log)))[0]
        self.page.goto(f"{address}/?{urlencode(place)}", timeout=120_000)
        self.page.wait_for_selector('[id="status.problems"]', timeout=120_000)
        eventually(lambda: set(self.servers()) - before, timeout=120)

    def quit(self):
        self.browser.close()
        os.killpg(self.process.pid, signal.SIGTERM)
        self.process.wait()

    def servers(self):
        """The running servers that this VS Code started, by process ID."""
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            try:
                is_server = (process / "comm").read_text() == "spellwright\n"
                if is_server and os.getsid(int(process.name)) == self.process.pid:
                    found.append(int(process.name))
            except OSError:
                continue
        return found

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def type(self, text, delay=40):
        self.page.keyboard.type(text, delay=delay)

    def retry(self, attempt):
        """A menu opened just after another step is sometimes closed again by it."""

        def succeeds():
            try:
                attempt()
            except BrowserTimeout:
                self.press("Escape")
                return False
            return True

        eventually(succeeds)

    def row(self, label):
        return self.page.locator(".quick-input-list .monaco-list-row:visible", has_text=label).first

    def quick_open(self, query, label):
        def attempt():
            self.press("F1")
            self.page.locator(".quick-input-box input").fill(query, timeout=3000)
            self.row(label).click(timeout=5000)

        self.retry(attempt)

    def command(self, title):
        self.quick_open(">" + title, title)

    def close_editors(self):
        self.press("Escape")
        while tabs := self.page.locator(".tabs-container .tab").count():
            self.command("View: Revert and Close Editor")
            eventually(lambda: self.page.locator(".tabs-container .tab").count() < tabs)
        eventually(self.status_item.is_hidden)

    def open(self, name, text):
        """Closes all else, and returns once the server has the file."""
        self.close_editors()
        path = self.user.write(name, text)
        self.quick_open(str(path), path.name)
        self.editor.wait_for()
        self.status_item.wait_for()
        self.focus()

    def close_dialog(self):
        """Settings and Workspace Trust open in one."""
        dialog = self.page.locator(".monaco-modal-editor-block")

        def attempt():
            if dialog.is_visible():
                dialog.click(position={"x": 5, "y": 300}, timeout=3000)
            dialog.wait_for(state="hidden", timeout=3000)

        self.retry(attempt)

    def focus(self):
        self.editor.locator(".view-line").first.click()
        self.press("Control+Home")
        self.wait_for_cursor(1, 1)

    def wait_for_cursor(self, line, column):
        self.page.locator(".editor-instance .monaco-editor.focused").wait_for()
        place = self.page.locator('[id="status.editor.selection"]')
        eventually(lambda: place.inner_text().strip(), f"Ln {line}, Col {column}")

    def text(self):
        return "\n".join(self.editor.evaluate(LINES)).replace("\u00a0", " ")

    def squiggles(self, selector=SQUIGGLES, editor=None):
        return (editor or self.editor).evaluate(SQUIGGLED_TEXT, selector)

    def problems(self):
        return self.page.locator('[id="status.problems"]').inner_text().split()

    def open_quick_fixes(self, title):
        row = self.page.locator(".action-widget .monaco-list-row:visible", has_text=title).first

        def attempt():
            self.press("Control+.")
            row.wait_for(timeout=3000)

        self.retry(attempt)
        return row

    def quick_fix(self, title):
        row = self.open_quick_fixes(title)
        for _ in range(int(row.get_attribute("data-index")) - 1):
            self.press("ArrowDown")
        self.press("Enter")

    def open_context_menu(self, word, title):
        """Right-clicks a word that has a squiggle."""
        item = self.page.locator(".monaco-menu .action-item", has_text=title)

        def attempt():
            point = self.editor.evaluate(MIDDLE_OF_WORD, word)
            self.page.mouse.click(*point, button="right")
            item.wait_for(timeout=3000)

        self.retry(attempt)
        return item

    def right_click(self, word, title):
        item = self.open_context_menu(word, title)

        # A menu ignores the mouse for a moment after it opens.
        def choose():
            item.hover()
            return "focused" in item.get_attribute("class")

        eventually(choose)
        self.press("Enter")

    def go_to(self, line, column):
        self.focus()
        self.press(*["ArrowDown"] * (line - 1), *["ArrowRight"] * (column - 1))
        self.wait_for_cursor(line, column)

    def go_to_misspelling(self, direction):
        place = self.page.locator('[id="status.editor.selection"]')
        before = place.inner_text()
        self.command(f"Spellwright: Go to {direction} Misspelling")
        eventually(lambda: place.inner_text() != before)

    def notifications(self):
        return self.page.locator(".notification-list-item-message")
