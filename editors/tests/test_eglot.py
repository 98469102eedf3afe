import re

from support import ROOT, SAMPLE, read


def test_recipe_in_the_manual(user):
    [recipe] = re.findall(r"```elisp\n(.*?)```", read(ROOT / "docs/editors.md"), re.DOTALL)
    user.write("a.txt", SAMPLE + "A blorptang.\n")
    user.configure(autocorrect=True)
    init = user.write(user.home / "init.el", "(package-initialize)\n" + recipe)
    done = user.run("emacs", "--batch", "-l", init, "-l", ROOT / "editors/tests/eglot-test.el")
    assert "All steps passed" in done.stderr
    assert read(user.words) == "blorptang\n"
