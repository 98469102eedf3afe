import re

from support import ROOT, SPELLWRIGHT, read


def test_emacs_recipe_in_the_manual(user):
    [recipe] = re.findall(r"```elisp\n(.*?)```", read(ROOT / "docs/ispell.md"), re.DOTALL)
    (user.program.parent / "spellwright-ispell").symlink_to(SPELLWRIGHT)
    init = user.write(user.home / "init.el", recipe)
    done = user.run("emacs", "--batch", "-l", init, "-l", ROOT / "editors/tests/ispell-test.el")
    assert "All steps passed" in done.stderr
    assert read(user.words) == "blorptang\n"
