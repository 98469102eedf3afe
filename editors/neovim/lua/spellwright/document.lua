-- A buffer as the server sees it. Neovim counts columns in bytes; this is where they are converted.
local server = require('spellwright.server')

--- The largest dictionaries take some seconds to prepare on their first use.
local timeout_ms = 15000

local namespace = vim.api.nvim_create_namespace('spellwright.document')

---@class spellwright.Document
---@field buf integer
---@field client vim.lsp.Client
local Document = {}
Document.__index = Document

--- The current buffer, if it is being checked.
---@return spellwright.Document?
function Document.current()
  local client = server.client()
  return client and setmetatable({ buf = vim.api.nvim_get_current_buf(), client = client }, Document)
end

---@return string
function Document:uri()
  return vim.uri_from_bufnr(self.buf)
end

---@param row integer From 0
---@return string
function Document:line(row)
  return vim.api.nvim_buf_get_lines(self.buf, row, row + 1, false)[1] or ''
end

---@param row integer From 0
---@param byte integer From 0
---@return lsp.Position
function Document:position(row, byte)
  local column = vim.str_utfindex(self:line(row), self.client.offset_encoding, byte, false)
  return { line = row, character = column }
end

---@param row integer From 0
---@param first integer
---@param past_last integer
---@return lsp.Range
function Document:range(row, first, past_last)
  return { start = self:position(row, first), ['end'] = self:position(row, past_last) }
end

---@param position lsp.Position
---@return integer
function Document:byte(position)
  local line = self:line(position.line)
  return vim.str_byteindex(line, self.client.offset_encoding, position.character, false)
end

---@return lsp.Position
function Document:cursor()
  local row, byte = unpack(vim.api.nvim_win_get_cursor(0))
  return self:position(row - 1, byte)
end

---@param range lsp.Range Within one line
---@return string
function Document:text(range)
  return self:line(range.start.line):sub(self:byte(range.start) + 1, self:byte(range['end']))
end

---@param params? table
---@return table
function Document:params(params)
  return vim.tbl_extend('keep', params or {}, { textDocument = { uri = self:uri() } })
end

--- Waits for the answer, so that commands work in macros. A failure is thrown as a message.
---@param method string
---@param params? table
---@return any
function Document:request(method, params)
  local reply, cause = self.client:request_sync(method, self:params(params), timeout_ms, self.buf)
  if not reply or reply.err then
    error(reply and reply.err.message or ('no answer (%s)'):format(cause or 'the server stopped'), 0)
  end
  return reply.result
end

--- A test of whether the text is still as it is now.
---@return fun(): boolean
function Document:watch()
  local tick = vim.api.nvim_buf_get_changedtick(self.buf)
  return function()
    return vim.api.nvim_buf_is_loaded(self.buf) and vim.api.nvim_buf_get_changedtick(self.buf) == tick
  end
end

--- Does not wait. The answer is dropped if the text has changed, or another buffer is current.
---@param method string
---@param params table
---@param on_result fun(result: any)
function Document:ask(method, params, on_result)
  local is_unchanged = self:watch()
  self.client:request(method, self:params(params), function(_, result)
    if result and is_unchanged() and vim.api.nvim_get_current_buf() == self.buf then
      on_result(result)
    end
  end, self.buf)
end

---@param name string Without `spellwright.`
---@param argument? table
function Document:execute(name, argument)
  argument = vim.tbl_extend('keep', argument or {}, { uri = self:uri() })
  self:request('workspace/executeCommand', { command = 'spellwright.' .. name, arguments = { argument } })
end

---@return table
function Document:status()
  return self:request('spellwright/status', { uri = self:uri() })
end

---@param position lsp.Position
---@param backward boolean
---@param wrap boolean
---@return lsp.Range?
function Document:next_misspelling(position, backward, wrap)
  return self:request('spellwright/nextMisspelling', { position = position, backward = backward, wrap = wrap })
end

---@param range lsp.Range
---@param kind? string
---@return lsp.CodeAction[]
function Document:actions(range, kind)
  local context = { diagnostics = {}, only = { kind or 'quickfix' } }
  return self:request('textDocument/codeAction', { range = range, context = context })
end

---@param edits lsp.TextEdit[]
function Document:edit(edits)
  -- Neovim leaves an insertion point at an edit's end where it was, even inside a new character.
  local row, byte = unpack(vim.api.nvim_win_get_cursor(0))
  local is_inserting = vim.fn.mode() == 'i' and vim.api.nvim_get_current_buf() == self.buf
  local mark = is_inserting and vim.api.nvim_buf_set_extmark(self.buf, namespace, row - 1, byte, {})
  vim.lsp.util.apply_text_edits(edits, self.buf, self.client.offset_encoding)
  if mark then
    row, byte = unpack(vim.api.nvim_buf_get_extmark_by_id(self.buf, namespace, mark, {}))
    vim.api.nvim_buf_del_extmark(self.buf, namespace, mark)
    vim.api.nvim_win_set_cursor(0, { row + 1, byte })
  end
end

---@param action lsp.CodeAction
function Document:apply(action)
  if action.edit then
    vim.lsp.util.apply_workspace_edit(action.edit, self.client.offset_encoding)
  elseif self.client.commands[action.command.command] then
    self.client:exec_cmd(action.command, { bufnr = self.buf })
  else
    self:request('workspace/executeCommand', action.command)
  end
end

--- Runs `body`, and shows what it throws as a message without a stack trace.
---@param body fun()
function Document.reporting(body)
  local ok, failure = pcall(body)
  if not ok then
    vim.notify('Spellwright: ' .. tostring(failure), vim.log.levels.ERROR)
  end
end

return Document
