"""One VS Code serves all of these, in their order: it takes long to start."""

import json
import os
import signal

import pytest
from meta_model import check_session, recorder, requires_meta_model
from playwright.sync_api import sync_playwright
from support import FIXED, ROOT, SAMPLE, SCREENSHOTS, SPELLWRIGHT, User, eventually, read
from vscode_driver import VIEWPORT, VSCode

AUTOCORRECT = "Correct spelling automatically"
DECORATIONS = ".view-line [class*=TextEditorDecorationType]"


@pytest.fixture(scope="module")
def window(tmp_path_factory, cache):
    user = User(tmp_path_factory.mktemp("vscode"), cache)
    release, vsix = user.home / "release", user.home / "spellwright.vsix"
    builder = User(tmp_path_factory.mktemp("builder"), cache)
    builder.env = dict(os.environ)
    builder.run(ROOT / "packaging/stage", SPELLWRIGHT, release, "--bundled")
    builder.run("python3", ROOT / "editors/vscode/build_vsix.py", release, vsix)

    # What a stranger's repository might hold. The workspace starts untrusted.
    outside = user.write(user.home / "outside.txt", "seperate\n")
    wishes = {
        "spellwright.path": str(recorder(user)),
        "spellwright.wordLists": [str(outside)],
        "spellwright.words": ["tommorow"],
        "spellwright.smartQuotes": True,
        "spellwright.overrides": [{"files": "*.md", "smartQuotes": True, "words": ["occured"]}],
        "[markdown]": {
            "spellwright.wordLists": [str(outside)],
            "spellwright.smartQuotes": True,
            "spellwright.overrides": [{"files": "*", "smartQuotes": True, "words": ["occured"]}],
        },
    }
    user.write(".vscode/settings.json", json.dumps(wishes))
    cspell = {"cSpell.userWords": ["goverment"], "[plaintext]": {"cSpell.language": "en,de-DE,tlh"}}
    with sync_playwright() as playwright:
        window = VSCode(user, vsix, playwright, cspell)
        try:
            window.load(folder=user.project)
            # The walkthrough opens by itself, and would take the focus from a test.
            window.page.locator(".getting-started-step").first.wait_for()
            yield window
        finally:
            window.quit()


@pytest.fixture
def code(window, request):
    yield window
    window.page.screenshot(path=SCREENSHOTS / f"{request.node.name}.png")
    window.page.set_viewport_size(VIEWPORT)


def search_settings(code, query):
    code.command("Preferences: Open User Settings")
    code.page.locator(".settings-editor .suggest-input-container").click()
    code.press("Control+a")
    code.page.keyboard.insert_text(query)


def toggle_in_settings(code, key):
    search_settings(code, f"@id:spellwright.{key}")
    eventually(code.page.locator(".settings-count-widget").inner_text, "1 Setting Found")
    before = read(code.settings)
    code.page.locator(".settings-editor .setting-value-checkbox:visible").click()
    eventually(lambda: read(code.settings) != before)
    code.close_dialog()


def toggle(code, trait):
    code.command("Spellwright: Show Substitutions Panel")
    code.row(AUTOCORRECT).wait_for()
    code.type(trait)
    before = code.row(trait).inner_text()
    code.row(trait).click()
    # The panel comes back unfiltered, once the server has the setting.
    code.row("Capitalize automatically").wait_for()
    code.type(trait)
    assert code.row(trait).inner_text() != before
    code.press("Escape")
    code.focus()


def has_run_workspace_program(code):
    return any((code.user.home / "recording").iterdir())


def trust(code):
    if not has_run_workspace_program(code):
        code.command("Workspaces: Manage Workspace Trust")
        code.page.locator(".workspace-trust-editor .monaco-button", has_text="Trust").first.click()
        eventually(lambda: has_run_workspace_program(code))
        code.close_dialog()


def test_walkthrough_on_the_first_run(code):
    steps = code.page.locator(".getting-started-step")

    def follow(index, heading, button):
        # VS Code drops a step's page if another is still loading, and redraws no selected step.
        def select():
            for step in (index - 1, index):
                steps.nth(step).locator(".step-title").click(timeout=5000)
                code.page.wait_for_timeout(300)
            code.webview.get_by_role("heading", name=heading).wait_for(timeout=5000)

        code.retry(select)
        code.page.screenshot(path=SCREENSHOTS / f"walkthrough-{index + 1}.png")
        steps.get_by_text(button).click()

    code.page.set_viewport_size({"width": 1400, "height": 800})
    eventually(steps.count, 3)
    schema = json.loads(code.user.run(SPELLWRIGHT, "schema").stdout)["properties"].values()
    traits = [entry for entry in schema if entry.get("x-typingTrait") and entry["default"] != {}]
    follow(2, "As you type", "Show Substitutions")
    assert code.row(AUTOCORRECT).get_attribute("aria-setsize") == str(len(traits))
    code.page.screenshot(path=SCREENSHOTS / "substitutions-panel.png")
    code.press("Escape")
    follow(1, "Languages", "Set My Languages")
    eventually(code.page.locator(".settings-count-widget").inner_text, "1 Setting Found")
    code.close_dialog()
    follow(0, "On a squiggle", "Try It")
    eventually(code.squiggles, ["definately", "recieve"])
    code.right_click("recieve", "Ignore Spelling")
    eventually(code.squiggles, ["definately"])


def test_right_click_corrects_learns_and_ignores(code):
    code.open("click.md", "We recieve an acheivement untill noon.\n")
    eventually(code.squiggles, ["acheivement", "recieve", "untill"])
    code.open_context_menu("untill", "Ignore Spelling")
    code.page.screenshot(path=SCREENSHOTS / "right-click.png")
    code.press("Escape")
    code.right_click("untill", "Ignore Spelling")
    eventually(code.squiggles, ["acheivement", "recieve"])
    code.right_click("acheivement", "Learn Spelling")
    eventually(code.squiggles, ["recieve"])
    assert read(code.user.words) == "acheivement\n"
    code.user.words.unlink()
    eventually(code.squiggles, ["acheivement", "recieve"])
    code.right_click("recieve", "Correct Spelling")
    code.page.locator(".action-widget .focused", has_text='Change to "receive"').wait_for()
    code.press("Enter")
    eventually(code.text, "We receive an acheivement untill noon.\n")


def test_settings_of_cspell_and_by_language(code):
    text = "We recieve the negativ goverment mail.\n"
    code.open("cspell.md", text)
    eventually(code.squiggles, ["negativ", "recieve"])
    code.open("cspell.txt", text)
    eventually(code.squiggles, ["recieve"])
    eventually(lambda: code.status_item.inner_text().strip(), "en, de-DE")
    assert code.status_item.locator(".codicon-warning").count() == 0
    settings = code.user.project / ".vscode/settings.json"
    before = read(settings)
    added = {"[plaintext]": {"cSpell.words": ["recieve"]}}
    try:
        settings.write_text(json.dumps(json.loads(before) | added))
        eventually(code.squiggles, [])
    finally:
        settings.write_text(before)
    eventually(code.squiggles, ["recieve"])


def test_squiggle_fix_and_undo_after_an_emoji(code):
    code.open("a.md", SAMPLE)
    eventually(code.squiggles, ["recieve"])
    assert code.status_item.inner_text().strip() == "en"
    code.go_to_misspelling("Next")
    code.quick_fix('Change to "receive"')
    eventually(code.text, FIXED)
    eventually(code.squiggles, [])
    code.press("Control+z")
    eventually(code.text, SAMPLE)
    eventually(code.squiggles, ["recieve"])


def test_learned_word_survives_a_restart_after_a_crash(code):
    code.open("learn.md", "A wierd box, and we recieve it.\n")
    eventually(code.squiggles, ["recieve", "wierd"])
    code.go_to_misspelling("Previous")
    code.go_to_misspelling("Previous")
    code.quick_fix('Learn "wierd" for me')
    eventually(code.squiggles, ["recieve"])
    assert read(code.user.words) == "wierd\n"
    [crashed] = code.servers()
    os.kill(crashed, signal.SIGKILL)
    eventually(lambda: set(code.servers()) - {crashed})
    code.press("Control+End")
    code.type("It is definately here.")
    eventually(code.squiggles, ["definately", "recieve"])


def test_autocorrects_markdown_but_not_code(code):
    code.open("typing.md", "")
    toggle(code, AUTOCORRECT)
    code.type("😀 We recieve ")
    eventually(code.text, "😀 We receive ")
    code.press("Control+z")
    eventually(code.text, "😀 We recieve ")
    code.open("typing.py", "")
    code.type("# We recieve mail")
    eventually(code.squiggles, ["recieve"])
    assert code.text() == "# We recieve mail"


def test_fast_typing_is_never_garbled(code):
    code.open("fast.md", "")
    toggle(code, "Smart quotes")
    line = 'We recieve a "box", definately.\n'
    for delay in [0, 5, 15, 30]:
        code.type(line, delay=delay)
    eventually(lambda: code.text().endswith("definitely.\n"))
    undone = code.text().replace("receive", "recieve").replace("definitely", "definately")
    assert undone.replace("“", '"').replace("”", '"') == line * 4
    toggle(code, "Smart quotes")
    toggle(code, AUTOCORRECT)


def test_smart_insert_and_delete(code):
    code.open("spacing.md", "One two three.\n")
    toggle(code, "Smart cut and paste")
    code.go_to(1, 5)
    code.press("Control+Shift+ArrowRight", "Control+x")
    eventually(code.text, "One three.\n")
    code.go_to(1, 10)
    code.press("Control+v")
    eventually(code.text, "One three two.\n")
    code.press("Control+z")
    eventually(code.text, "One threetwo.\n")
    code.press("Control+z")
    eventually(code.text, "One three.\n")
    code.press("End", "ArrowLeft", "Control+Backspace")
    code.type("recieve ")
    eventually(code.squiggles, ["recieve"])
    assert code.text() == "One recieve .\n"
    toggle(code, "Smart cut and paste")


def test_prediction_completion_and_links(code):
    code.open("predict.md", "Write to me@example.org\n")
    code.editor.locator(".detected-link").wait_for()
    toggle(code, "Inline predictions")
    code.press("Control+End")
    code.type("It is unfortunatel")
    code.editor.locator(".ghost-text-decoration").wait_for()
    code.press("Tab")
    code.type(" spelli")
    code.press("Escape", "Control+Space")
    code.page.locator(".suggest-widget .monaco-list-row", has_text="spelling").first.wait_for()
    code.press("Escape")
    assert "It is unfortunately spelli" in code.text()
    toggle(code, "Inline predictions")


def test_spelling_panel_walks_the_document(code):
    text = "We {} the mail in a {} box, and on a {} day.\nIt will definately be here {} then.\n"
    code.open("panel.md", text.format("recieve", "seperate", "seperate", "untill"))
    code.command("Spellwright: Show Spelling Panel")
    for label in ['Change to "receive"', 'Change every "seperate"']:
        code.row(label).click()
    code.row('Ignore "definately" in this document').wait_for()
    code.page.screenshot(path=SCREENSHOTS / "spelling-panel.png")
    code.row('Ignore "definately" in this document').click()
    code.row('Ignore "untill" in this document').wait_for()
    code.row("Change to something else").click()
    eventually(code.page.locator(".quick-input-box input").input_value, "untill")
    code.page.locator(".quick-input-box input").fill("by")
    code.press("Enter")
    eventually(code.text, text.format("receive", "separate", "separate", "by"))
    eventually(code.squiggles, [])


def test_language_from_the_status_bar(code):
    code.open("language.md", "We recieve the negativ mail.\n")
    eventually(code.squiggles, ["negativ", "recieve"])
    code.status_item.click()
    code.row("Choose Languages").click()
    code.page.get_by_placeholder("Choose none").wait_for()
    code.type("de_")
    code.row("German (Germany)").click()
    code.page.screenshot(path=SCREENSHOTS / "languages-panel.png")
    code.page.locator(".quick-input-action .monaco-button:visible", has_text="OK").click()
    code.row("Until it is closed").click()
    eventually(code.squiggles, ["recieve"])
    eventually(lambda: code.status_item.inner_text().strip(), "de_DE, en")


def test_untitled_file(code):
    code.open("empty.md", "")
    code.command("File: New Untitled Text File")
    code.page.locator(".tab.active", has_text="Untitled").wait_for()
    code.type("We recieve mail.")
    eventually(code.squiggles, ["recieve"])


def test_rendered_cells_of_a_notebook(code):
    code.open("empty.md", "")
    eventually(code.problems, ["0", "0"])
    cells = [
        {"cell_type": "markdown", "metadata": {}, "source": [text]}
        for text in ["We recieve mail.", *["Fine.\n\n" * 30] * 5, "Keep it seperate."]
    ]
    notebook = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    path = code.user.write("cells.ipynb", json.dumps(notebook))
    code.quick_open(str(path), path.name)
    eventually(code.problems, ["0", "0", "2"])
    code.webview.get_by_text("We recieve mail.").wait_for()
    code.page.screenshot(path=SCREENSHOTS / "notebook.png")
    code.close_editors()
    eventually(code.problems, ["0", "0"])


def test_spelling_can_stay_out_of_problems(code):
    code.open("quiet.md", SAMPLE)
    eventually(code.squiggles, ["recieve"])
    assert code.problems() != ["0", "0"]
    toggle_in_settings(code, "showInProblems")
    eventually(code.problems, ["0", "0"])
    eventually(lambda: code.editor.locator(DECORATIONS).all_inner_texts(), ["recieve"])
    style = code.editor.locator(DECORATIONS).evaluate("e => getComputedStyle(e).textDecoration")
    assert "wavy" in style
    code.editor.locator(DECORATIONS).hover()
    code.page.locator(".monaco-hover", has_text="did you mean").wait_for()
    code.go_to_misspelling("Next")
    code.quick_fix('Change to "receive"')
    eventually(code.text, FIXED)
    toggle_in_settings(code, "showInProblems")


def test_settings_file_has_its_schema_and_messages_stay_text(code):
    key = "[x](command:workbench.action.reloadWindow)"
    code.open("sub/.spellwright.json", "// A comment\n" + json.dumps({key: 1}))
    eventually(lambda: code.squiggles(".squiggly-warning, .squiggly-error"), [f'"{key}"'])
    message = code.notifications().filter(has_text="Spellwright")
    assert "command:workbench" in message.first.text_content()
    assert message.locator("a").count() == 0
    code.command("Notifications: Clear All Notifications")
    (code.user.project / "sub/.spellwright.json").unlink()


def test_every_setting_is_in_the_settings_editor(code):
    schema = json.loads(code.user.run(SPELLWRIGHT, "schema").stdout)
    search_settings(code, "@ext:spellwright.spellwright")
    # `path` belongs to the machine, so code-server lists it in another tab.
    count = len({*schema["properties"], "showInProblems"} - {"$schema"})
    found = code.page.locator(".settings-count-widget")
    eventually(found.inner_text, f"{count} Settings Found")
    code.page.screenshot(path=SCREENSHOTS / "settings.png")
    code.close_dialog()


def test_what_a_workspace_may_set(code):
    code.open("trust.md", "A seperate day tommorow, as it occured.\n")
    eventually(code.squiggles, ["occured", "seperate"])
    assert not has_run_workspace_program(code)
    trust(code)
    code.open("trusted.md", "A seperate day tommorow, as it occured.\n")
    code.press("Control+End")
    code.type('We "recieve" mail')
    eventually(code.squiggles, ["recieve"])
    assert code.text().endswith('We "recieve" mail')


def test_commit_box(code):
    trust(code)
    code.command("Source Control: Focus on Changes View")
    box = code.page.locator(".scm-editor .monaco-editor").first
    box.click()
    code.type("We recieve mail")
    eventually(lambda: code.squiggles(editor=box), ["recieve"])
    code.press("Control+ArrowLeft", "Control+ArrowLeft")
    code.quick_fix('Change to "receive"')
    eventually(lambda: box.locator(".view-line").inner_text().split(), ["We", "receive", "mail"])


def test_picture_for_the_readme(code):
    code.command("View: Close Primary Side Bar")
    code.open("README.md", read(ROOT / "editors/tests/sample.md"))
    eventually(code.squiggles, ["definately", "of", "recieve"])
    code.go_to(8, 12)
    code.open_quick_fixes("Learn")


def test_workspace_check(code):
    code.user.write("closed.md", "An embarassing slip.\n")
    code.command("Spellwright: Check Workspace")
    code.notifications().filter(has_text="found in").first.wait_for()
    code.page.locator(".markers-panel-container, .markers-panel").first.wait_for()
    code.page.get_by_placeholder("Filter (e.g. text").fill("embarassing")
    code.page.locator(".markers-panel .monaco-list-row", has_text="closed.md").first.wait_for()
    code.command("Notifications: Clear All Notifications")
    code.command("View: Hide Panel")


@requires_meta_model
def test_messages_of_both_sides_follow_the_protocol(code):
    trust(code)
    code.open("recorded.md", "")
    code.type("We recieve mail")
    eventually(code.squiggles, ["recieve"])
    code.go_to(1, 5)
    code.quick_fix('Ignore "recieve" in this document')
    eventually(code.squiggles, [])
    methods = check_session(code.user)
    assert {"initialize", "textDocument/didChange", "textDocument/codeAction"} <= methods


def test_a_program_that_cannot_run_is_named(code):
    trust(code)
    code.open("last.md", SAMPLE)
    program, hidden = code.user.home / "recorder", code.user.home / "hidden"
    program.rename(hidden)
    code.command("Spellwright: Restart Server")
    code.notifications().filter(has_text=f"cannot run {program}").wait_for()
    eventually(code.squiggles, [])
    hidden.rename(program)
    code.page.locator(".notifications-toasts .monaco-button", has_text="Restart").click()
    eventually(code.squiggles, ["recieve"])
    eventually(lambda: len(code.servers()), 1)


def test_settings_differ_by_folder(code):
    """The last, as it leaves the window in another workspace."""
    text = "We recieve mail untill noon, definately.\n"
    folders = [code.user.home / name for name in ["first", "second"]]
    for folder, word in zip(folders, ["recieve", "untill"]):
        settings = {"spellwright.words": [word], "[plaintext]": {"spellwright.flagWords": ["noon"]}}
        code.user.write(folder / ".vscode/settings.json", json.dumps(settings))
    workspace = {
        "folders": [{"path": str(folder)} for folder in folders],
        "settings": {"cSpell.words": ["definately"]},
    }
    code.close_editors()
    path = code.user.write("both.code-workspace", json.dumps(workspace))

    # In a browser, VS Code sometimes loses the folders of a workspace that it has not seen before.
    def load():
        code.load(workspace=path)
        code.page.locator(".explorer-item", has_text="second").wait_for(timeout=5000)

    code.retry(load)
    code.open(folders[0] / "a.md", text)
    eventually(code.squiggles, ["untill"])
    code.open(folders[1] / "b.txt", text)
    eventually(code.squiggles, ["noon", "recieve"])
