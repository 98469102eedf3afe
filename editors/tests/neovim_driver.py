"""Drives a real Neovim through its RPC channel, with keys as a user would press them."""

import re
import socket
import subprocess

import pynvim
from support import ROOT, eventually

UNDERCURLS = """
local found = {}
for _, mark in ipairs(vim.api.nvim_buf_get_extmarks(0, -1, 0, -1, { details = true })) do
  local row, col, details = unpack(mark, 2)
  if vim.startswith(details.hl_group or '', 'Spellwright') then
    table.insert(found, vim.api.nvim_buf_get_text(0, row, col, details.end_row, details.end_col, {})[1])
  end
end
return found
"""


def is_listening(path):
    """A socket's file appears a moment before it takes connections."""
    with socket.socket(socket.AF_UNIX) as probe:
        return probe.connect_ex(str(path)) == 0


class Neovim:
    def __init__(self, program, user, options="{}", plugin=ROOT / "editors/neovim", before=""):
        """With no `options`, it is for the Lua in `before` to load the plugin."""
        setup = f"vim.opt.rtp:prepend([[{plugin}]]) require('spellwright').setup({options})"
        init = user.write(
            user.config / "nvim/init.lua",
            f"""
            vim.o.swapfile = false
            notices = {{}}
            vim.notify = function(text) table.insert(notices, text) end
            {before}
            {setup if options else ""}
            """,
        )
        address = user.home / "nvim.sock"
        address.unlink(missing_ok=True)
        self.process = subprocess.Popen(
            [program, "--headless", "--listen", address, "-u", init],
            cwd=user.project,
            env=user.env,
            stdin=subprocess.DEVNULL,
        )
        eventually(lambda: is_listening(address))
        self.rpc = pynvim.attach("socket", path=str(address))
        self.lua = self.rpc.exec_lua

    def quit(self):
        if self.process.poll() is None:
            print(self.notices())
            messages = self.rpc.funcs.execute("messages")
            self.rpc.command("qall!", async_=True)
            self.process.wait(timeout=30)
            self.rpc.close()
            assert not re.search(r"\bE\d+:|traceback", messages), messages

    def open(self, path):
        self.lua("vim.cmd.edit({ vim.fn.fnameescape(...), bang = true })", str(path))
        eventually(lambda: self.lua("return #vim.lsp.get_clients({ bufnr = 0 })"))
        self.settle()

    def settle(self):
        """Returns when all that was asked of the server is answered and acted on."""
        for _ in range(2):
            self.lua("""
              local document = require('spellwright.document').current()
              if document then document:next_misspelling(document:cursor(), false, false) end
            """)

    def press(self, keys):
        self.rpc.input(keys)

    def type(self, text):
        """One key at a time, giving the server time to answer each."""
        for key in text:
            self.press(key)
            self.settle()

    def command(self, line):
        self.press(f":{line}<CR>")

    def text(self):
        return "".join(line + "\n" for line in self.rpc.api.buf_get_lines(0, 0, -1, True))

    def cursor(self):
        return tuple(self.rpc.current.window.cursor)

    def undercurls(self):
        return self.lua(UNDERCURLS)

    def notices(self):
        return "\n".join(self.lua("return notices"))
