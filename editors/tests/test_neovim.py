import json
import random
import re
import shutil

import pytest
from neovim_driver import Neovim
from support import FIXED, ROOT, SAMPLE, SPELLWRIGHT, TOOLS, eventually, read


@pytest.fixture(params=["neovim-oldest", "neovim-newest"])
def start(request, user):
    running = []

    def start(options="{ keymaps = true }", **rest):
        running.append(Neovim(TOOLS / request.param / "bin/nvim", user, options, **rest))
        return running[-1]

    yield start
    for nvim in running:
        nvim.quit()


@pytest.fixture
def edit(start, user):
    def edit(text, name="a.md", settings="{}"):
        nvim = start(f"{{ keymaps = true, settings = {settings} }}")
        nvim.open(user.write(name, text))
        return nvim

    return edit


def test_fixes_a_misspelling_in_a_real_readme(start, user):
    original = (ROOT / "README.md").read_text()
    readme = user.write("README.md", original.replace(" language ", " langauge ", 1))
    assert "langauge" in read(readme)
    nvim = start(f"{{ cmd = {{ [[{SPELLWRIGHT}]], 'lsp' }} }}")
    nvim.open(readme)
    eventually(lambda: "langauge" in nvim.undercurls())
    nvim.press("/langauge<CR>")
    nvim.lua("""vim.lsp.buf.code_action({
      apply = true, filter = function(action) return action.isPreferred end })""")
    eventually(nvim.text, original)
    nvim.command("write")
    eventually(lambda: read(readme), original)


@pytest.mark.parametrize("sample", [SAMPLE, "\ufeff" + SAMPLE.replace("\n", "\r\n")])
def test_squiggle_fix_and_undo_after_an_emoji(edit, sample):
    nvim = edit(sample)
    eventually(nvim.undercurls, ["recieve"])
    nvim.press("]s1z=")
    eventually(nvim.text, FIXED)
    eventually(nvim.undercurls, [])
    nvim.press("u")
    eventually(nvim.text, SAMPLE)
    eventually(nvim.undercurls, ["recieve"])


def test_a_lone_carriage_return_ends_no_line(edit):
    text = "Progress 1\rProgress 2\nWe recieve it.\nDo not delete this line.\n"
    nvim = edit(text)
    eventually(nvim.undercurls, ["recieve"])
    nvim.press("]s1z=")
    eventually(nvim.text, text.replace("recieve", "receive"))


def test_a_correction_chosen_after_an_edit_is_refused(edit):
    nvim = edit("We recieve it.\n")
    eventually(nvim.undercurls, ["recieve"])
    nvim.press("]s")
    eventually(lambda: list(nvim.rpc.api.win_get_cursor(0)), [1, 3])
    nvim.lua("""vim.ui.select = function(items, _, choose)
      vim.api.nvim_buf_set_lines(0, 0, 0, false, { 'Do not change this line.' })
      choose(items[1])
      vim.api.nvim_buf_set_lines(0, -1, -1, false, { 'Done.' })
    end
    vim.lsp.buf.code_action()""")
    eventually(nvim.text, "Do not change this line.\nWe recieve it.\nDone.\n")


def test_draws_only_an_undercurl(edit):
    nvim = edit(SAMPLE)
    nvim.lua("vim.diagnostic.config({ virtual_text = true, virtual_lines = true })")
    eventually(nvim.undercurls, ["recieve"])
    marks = [mark[3] for mark in nvim.rpc.api.buf_get_extmarks(0, -1, 0, -1, {"details": True})]
    [mark] = [m for m in marks if {"hl_group", "virt_text", "virt_lines", "sign_text"} & set(m)]
    assert nvim.rpc.api.get_hl(0, {"name": mark["hl_group"], "link": False})["undercurl"]


def test_learned_word_survives_a_restart(edit, user):
    text = "We recieve a blorptang's mail.\n"
    nvim = edit(text)
    eventually(nvim.undercurls, ["recieve", "blorptang's"])
    nvim.press("2]szg")
    eventually(nvim.undercurls, ["recieve"])
    assert read(user.words) == "blorptang\n"
    nvim.quit()
    nvim = edit(text)
    eventually(nvim.undercurls, ["recieve"])
    nvim.press("fbzug")
    eventually(nvim.undercurls, ["recieve", "blorptang's"])


def test_spelling_keys(edit, user):
    nvim = edit("We recieve mail.\n\nA _seperate_ box is wierd.\n")
    for keys, place in [("]s", (1, 3)), ("]s", (3, 3)), ("2]s", (1, 3)), ("[s", (3, 20))]:
        nvim.press(keys)
        eventually(nvim.cursor, place)
    nvim.press("zG")
    eventually(nvim.undercurls, ["recieve", "seperate"])
    assert not user.words.exists()
    nvim.press("0fbzw")
    eventually(nvim.undercurls, ["recieve", "seperate", "box"])
    nvim.press("zug")
    eventually(nvim.undercurls, ["recieve", "seperate"])
    nvim.press("gg0wvezg")
    eventually(nvim.undercurls, ["seperate"])
    nvim.press("fm1z=")
    eventually(lambda: " mail." not in nvim.text())


def test_a_choice_made_after_the_text_changed_is_refused(edit):
    nvim = edit(SAMPLE)
    nvim.lua("vim.ui.select = function(items, _, pick) choose = function() pick(items[1]) end end")
    nvim.press("]sz=IOh <Esc>")
    eventually(nvim.text, "Oh " + SAMPLE)
    nvim.lua("choose()")
    assert nvim.text() == "Oh " + SAMPLE
    assert "the text has changed" in nvim.notices()


def test_keys_are_opt_in(start, user):
    nvim = start("{}")
    nvim.open(user.write("a.md", SAMPLE))
    assert nvim.rpc.funcs.maparg("zg", "n") == ""
    nvim.command('execute "normal \\<lt>Plug>(spellwright-next)"')
    eventually(nvim.cursor, (1, 12))


def test_attaches_to_every_file_buffer(start, user):
    nvim = start("{ filter = function(buf) return vim.bo[buf].filetype ~= 'lua' end }")
    for name in ["a.txt", "b.py", "no type %|#", ".git/COMMIT_EDITMSG", "../outside.md"]:
        nvim.open(user.write(name, "We recieve mail.\n# We recieve mail.\n"))
        eventually(lambda: "recieve" in nvim.undercurls())
    nvim.command("set filetype=lua")
    eventually(nvim.undercurls, [])
    nvim.press(":enew<CR>iWe recieve mail.<Esc>:write new.txt<CR>")
    eventually(nvim.undercurls, ["recieve"])


def test_unnamed_buffers_are_checked_and_corrected_apart(start, user):
    def servers():
        return nvim.lua("return vim.tbl_map(function(c) return c.id end, vim.lsp.get_clients())")

    user.write(".spellwright-words.txt", "blorptang\n")
    nvim = start()
    nvim.press("iA wierd blorptang is seperate.<Esc>")
    eventually(nvim.undercurls, ["wierd", "seperate"])
    nvim.press(f":new<CR>i{SAMPLE.strip()}<Esc>")
    eventually(nvim.undercurls, ["recieve"])
    nvim.press("]s1z=")
    eventually(nvim.text, FIXED)
    nvim.press("fm1z=")
    eventually(lambda: " mail." not in nvim.text())
    nvim.command("bwipeout!")
    eventually(servers, [1])
    assert nvim.undercurls() == ["wierd", "seperate"]
    nvim.lua("vim.ui.select = function(items, _, choose) choose(items[1]) end")
    nvim.press("0wgra")
    eventually(nvim.text, "A weird blorptang is seperate.\n")
    assert len(nvim.rpc.buffers) == 1
    nvim.command("write a.md")
    eventually(servers, [3])
    eventually(nvim.undercurls, ["seperate"])


def test_an_unnamed_buffer_takes_a_type_and_typing_help(start):
    nvim = start("{ settings = { autocorrect = true } }")
    nvim.lua("""
      vim.api.nvim_buf_set_lines(0, 0, -1, true, { 'A `wierd` box is seperate.' })
      vim.bo.filetype = 'text'
      -- While the server is still starting.
      vim.schedule(function() vim.bo.filetype = 'markdown' end)
    """)
    eventually(nvim.undercurls, ["seperate"])
    nvim.type("oWe recieve \x1b")
    assert nvim.text() == "A `wierd` box is seperate.\nWe receive \n"
    nvim.command("Spellwright spelling")
    eventually(lambda: '"seperate"' in nvim.text())
    nvim.press("1")
    eventually(nvim.text, "A `wierd` box is separate.\nWe receive \n")


def test_follows_spelllang(start, user):
    text = "The color and the colour.\n"
    user.configure(languages=["en_US"])
    nvim = start()
    nvim.open(user.write("default.md", text))
    eventually(nvim.undercurls, ["colour"])
    nvim.command("setlocal spelllang=en_gb,cjk,medical")
    eventually(nvim.undercurls, ["color"])
    nvim.command("setlocal spelllang&")
    eventually(nvim.undercurls, ["colour"])
    nvim.open(user.write("modeline.md", text + "\n<!-- vim: set spl=en_gb: -->\n"))
    nvim.command("set modeline | edit")
    eventually(lambda: {"color", "colour"} & set(nvim.undercurls()), {"color"})
    assert nvim.notices() == ""


def test_a_project_outranks_the_spelllang_of_init_lua(start, user):
    text = "The color and the colour.\n"
    user.write("us/.spellwright.json", '{"languages": ["en_US"]}')
    nvim = start(before="vim.o.spelllang = 'en_gb'")
    nvim.open(user.write("a.md", text))
    eventually(nvim.undercurls, ["color"])
    nvim.open(user.write("us/a.md", text))
    eventually(nvim.undercurls, ["colour"])
    nvim.command("set spelllang=en_gb")
    eventually(nvim.undercurls, ["color"])


def test_reads_spellfile(start, user):
    words = user.write("my words.utf-8.add", "/encoding=utf-8\nblorptang/=\n#snerkle\nbox/!\n")
    path = user.write("a.md", "We put a blorptang and a snerkle in the box for a glimfrob.\n")
    before = f"vim.o.spellfile = [[{words}]]"
    nvim = start("{ settings = { words = { 'glimfrob' } } }", before=before)
    nvim.open(path)
    eventually(nvim.undercurls, ["snerkle", "box"])
    nvim.command("spellgood snerkle")
    eventually(nvim.undercurls, ["box"])
    nvim.command("set spellfile=")
    eventually(nvim.undercurls, ["blorptang", "snerkle"])
    nvim.quit()
    nvim = start("{ spell_options = false }", before=before)
    nvim.open(path)
    eventually(nvim.undercurls, ["blorptang", "snerkle", "glimfrob"])


def test_ctrl_x_s_offers_guesses(edit):
    nvim = edit(SAMPLE)
    nvim.press("A<C-x>s")
    eventually(nvim.text, FIXED)
    nvim.press("<C-e>")
    eventually(nvim.text, SAMPLE)
    nvim.press("<Esc>oIt is wierd<C-x><C-s>")
    eventually(nvim.rpc.funcs.pumvisible)
    nvim.press("<C-y>.<Esc>")
    eventually(nvim.text, SAMPLE + "It is weird.\n")


def test_fills_the_quickfix_list_before_any_file_is_open(start, user):
    user.write("docs/a.md", "Fine.\n" + SAMPLE)
    nvim = start()
    nvim.command("Spellwright workspace")
    eventually(lambda: "docs/a.md|2 col 13-20" in nvim.text())
    nvim.press("<CR>")
    eventually(nvim.undercurls, ["recieve"])
    nvim.press("1z=")
    eventually(nvim.text, "Fine.\n" + FIXED)


def test_leaves_a_file_type_its_own_completion(edit):
    assert edit("a {}\n", "a.css").rpc.eval("&omnifunc") == "csscomplete#CompleteCSS"


def test_autocorrects_markdown_but_not_code(edit, user):
    nvim = edit("", settings="{ autocorrect = true }")
    nvim.type("i😀 We recieve `recieve ")
    assert nvim.text() == "😀 We receive `recieve \n"
    nvim.type("\x1b")
    nvim.open(user.write("a.py", ""))
    nvim.type("i# We recieve ")
    assert nvim.text() == "# We recieve \n"
    eventually(nvim.undercurls, ["recieve"])


def test_autocorrect_has_its_own_undo_step(edit):
    nvim = edit("", settings="{ autocorrect = true }")
    nvim.type("iWe recieve\rmail\x1b")
    assert nvim.text() == "We receive\nmail\n"
    nvim.type("uu")
    assert nvim.text() == "We recieve\n\n"
    nvim.type("Goand recieve ")
    assert nvim.text().endswith("and recieve \n")


def test_fast_typing_is_never_garbled(edit):
    nvim = edit("", settings="{ autocorrect = true }")
    line = "We recieve a seperate box, definately. "
    rest, chance = line * 8, random.Random(1)
    nvim.press("i")
    while rest:
        count = chance.randint(1, 9)
        nvim.press(rest[:count])
        rest = rest[count:]
    nvim.settle()
    corrected = "We receive a separate box, definitely. "
    choices = list(zip(line.split(), corrected.split(), strict=True)) * 8
    typed = nvim.text().removesuffix(" \n").split(" ")
    assert all(word in pair for word, pair in zip(typed, choices, strict=True)), typed
    assert typed[-1] == "definitely."


def test_smart_insert_and_delete(edit):
    nvim = edit("One two three.\n", settings="{ smartInsertDelete = true }")
    for keys, text in [
        ("wdiw", "One three.\n"),
        ("0ep", "One two three.\n"),
        ("u", "One three.\n"),
        ("u", "One two three.\n"),
        ("0xp", "nOe two three.\n"),
        ("$hh2x", "nOe two thr.\n"),
    ]:
        nvim.press(keys)
        nvim.settle()
        assert nvim.text() == text
    nvim.press("A")
    nvim.rpc.api.paste("Four", False, -1)
    eventually(nvim.text, "nOe two thr. Four\n")


def test_inline_prediction(edit):
    nvim = edit("", settings="{ inlinePrediction = true }")
    nvim.type("iIt is unfortunatel")
    [[*_, mark]] = nvim.rpc.api.buf_get_extmarks(
        0, -1, 0, -1, {"details": True, "type": "virt_text"}
    )
    assert mark["virt_text"][0][0] == "y"
    nvim.press("<Tab>")
    nvim.type(".\t")
    assert nvim.text() == "It is unfortunately.    \n"


def test_spelling_panel_walks_the_document(edit, user):
    text = """We recieve the mail in a seperate box, and on a seperate day of the week.
It may hold a blorptang for you, or a wierd thing that some call a glimfrob.
The rest of it is for the snerkle, and for those who ask for qzxv.
"""
    nvim = edit(text)
    nvim.command("Spellwright spelling")
    steps = [("recieve", "1"), ("seperate", "a"), ("blorptang", "p"), ("wierd", "n")]
    steps += [("glimfrob", "i"), ("snerkle", "l"), ("qzxv", "c<C-u>50% | more<CR>")]
    for word, keys in steps:
        eventually(lambda: nvim.text().partition('"')[2].partition('"')[0], word)
        nvim.press(keys)
    corrected = text.replace("recieve", "receive").replace("seperate", "separate")
    eventually(nvim.text, corrected.replace("qzxv", "50% | more"))
    eventually(nvim.undercurls, ["wierd"])
    assert read(user.project / ".spellwright-words.txt") == "blorptang\n"
    assert read(user.words) == "snerkle\n"
    nvim.press("u")
    eventually(nvim.text, corrected)


def test_substitutions_panel_has_every_trait(edit, user):
    nvim = edit("")
    nvim.command("Spellwright substitutions")
    schema = json.loads(user.run("spellwright", "schema").stdout)["properties"]
    traits = {name for name, entry in schema.items() if entry.get("x-typingTrait")}
    eventually(lambda: traits - set(nvim.text().replace(":", "").split()), {"replacements"})
    nvim.press("23")
    eventually(lambda: nvim.text().count("[x]"), 2)
    nvim.type('qisay "so" ')
    assert nvim.text() == "Say “so” \n"


def test_subcommands(edit, user):
    user.write("other 100%.md", "A seperate file.\n")
    nvim = edit("We recieve the color.\n")
    complete = nvim.rpc.funcs.getcompletion
    assert complete("Spellwright le", "cmdline") == ["learn", "learn-project"]
    assert complete("Spellwright language en_G", "cmdline") == ["en_GB"]
    nvim.command("Spellwright! language en_GB")
    eventually(lambda: sorted(nvim.undercurls()), ["color", "recieve"])
    eventually(lambda: "en_GB" in read(user.project / ".spellwright.json"))
    nvim.command("Spellwright fix")
    eventually(nvim.text, "We receive the color.\n")
    nvim.command("Spellwright nonsense")
    eventually(lambda: 'no subcommand "nonsense"' in nvim.notices())
    nvim.command("Spellwright restart")
    eventually(
        lambda: nvim.lua("return vim.tbl_map(function(c) return c.id end, vim.lsp.get_clients())"),
        [2],
    )
    nvim.command("Spellwright workspace")
    eventually(lambda: "other 100%.md|1 col 3-11" in nvim.text())


def test_health(edit):
    nvim = edit("", settings="{ languages = { 'en_US', 'tlh' }, replacements = {} }")
    nvim.command("checkhealth spellwright")
    eventually(lambda: "OK Dictionary en_US" in nvim.text())
    [problem] = [line for line in nvim.text().splitlines() if "ERROR" in line]
    assert "tlh" in problem


def test_a_missing_program_is_named_once(start, user):
    nvim = start("{ cmd = { 'no-such-program', 'lsp' } }")
    nvim.press(":edit a.md<CR>:edit b.md<CR>")
    eventually(lambda: nvim.notices().count("cannot run no-such-program"), 1)
    nvim.command("checkhealth spellwright")
    eventually(lambda: "ERROR Cannot run no-such-program" in nvim.text())


def test_the_lazy_nvim_spec_in_the_readme(start, user):
    """lazy.nvim is in no package archive that we use, so its documented steps are taken here."""
    [spec] = re.findall(r"lazy\.nvim: `(.*?)`", read(ROOT / "README.md"))
    assert spec in read(ROOT / "docs/editors.md")
    checkout = user.home / ".local/share/nvim/lazy/a-name-of-its-own"
    for folder in ["lua", "editors/neovim"]:
        shutil.copytree(ROOT / folder, checkout / folder)
    lazy = f"""
      vim.loader.enable()
      vim.go.loadplugins = false
      vim.opt.runtimepath:prepend([[{checkout}]])
      local spec = {spec}
      require(spec.main).setup(spec.opts)
    """
    nvim = start(None, before=lazy)
    nvim.open(user.write("a.md", SAMPLE))
    nvim.press("]s1z=")
    eventually(nvim.text, FIXED)
    nvim.command("help :Spellwright")
    eventually(lambda: nvim.rpc.current.buffer.name.startswith(str(checkout)))
    nvim.command("checkhealth spellwright")
    eventually(lambda: "OK Dictionary en" in nvim.text())


def test_works_from_the_root_of_a_built_checkout(start, user):
    checkout = user.home / "plugins/spellwright"
    for folder in ["lua", "editors/neovim"]:
        shutil.copytree(ROOT / folder, checkout / folder)
    (checkout / ".build/release").mkdir(parents=True)
    user.program.rename(checkout / ".build/release/spellwright")
    nvim = start("{}", plugin=checkout)
    nvim.open(user.write("a.md", SAMPLE))
    eventually(nvim.undercurls, ["recieve"])

    nvim.command("help :Spellwright")
    for name in nvim.rpc.funcs.getcompletion("Spellwright ", "cmdline"):
        assert f"\n  {name} " in nvim.text()
    doc = checkout / "editors/neovim/doc"
    nvim.rpc.command(f"helptags {doc}")
    assert read(doc / "tags") == read(ROOT / "editors/neovim/doc/tags")
