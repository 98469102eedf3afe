-- A floating list in the corner, in which each row has its key.
local Document = require('spellwright.document')

local namespace = vim.api.nvim_create_namespace('spellwright.panel')

---@class spellwright.Row
---@field key string
---@field label string
---@field run fun()

---@class spellwright.Panel
---@field buf integer
---@field win integer
---@field owner integer The window that it was opened over
---@field rows spellwright.Row[]
local Panel = {}
Panel.__index = Panel

---@param title string
---@param on_close? fun()
---@return spellwright.Panel
function Panel.open(title, on_close)
  local buf = vim.api.nvim_create_buf(false, true)
  local self = setmetatable({ buf = buf, owner = vim.api.nvim_get_current_win(), rows = {} }, Panel)
  self.win = vim.api.nvim_open_win(buf, true, {
    relative = 'editor',
    row = 0,
    col = 0,
    width = 1,
    height = 1,
    style = 'minimal',
    border = 'rounded',
    title = (' %s '):format(title),
  })
  vim.bo[buf].bufhidden = 'wipe'
  vim.bo[buf].filetype = 'spellwright'
  vim.wo[self.win].cursorline = true
  vim.api.nvim_create_autocmd('WinLeave', {
    buffer = buf,
    callback = vim.schedule_wrap(function()
      if vim.api.nvim_get_current_win() ~= self.win and not self.is_prompting then
        self:close()
      end
    end),
  })
  if on_close then
    vim.api.nvim_create_autocmd('BufWipeout', { buffer = buf, callback = on_close })
  end
  self:map('<CR>', function()
    -- The heading takes the first line.
    local row = self.rows[vim.fn.line('.') - 1]
    return row and row.run()
  end)
  for _, key in ipairs({ 'q', '<Esc>' }) do
    self:map(key, function()
      self:close()
    end)
  end
  return self
end

---@param key string
---@param run fun()
function Panel:map(key, run)
  vim.keymap.set('n', key, function()
    Document.reporting(run)
  end, { buffer = self.buf, nowait = true })
end

---@param heading string
---@param rows spellwright.Row[]
---@param line integer Where the cursor goes
function Panel:show(heading, rows, line)
  for _, row in ipairs(self.rows) do
    vim.keymap.set('n', row.key, '<Nop>', { buffer = self.buf, nowait = true })
  end
  self.rows = rows
  local lines, width = { ' ' .. vim.fn.strtrans(heading) }, 0
  for _, row in ipairs(rows) do
    self:map(row.key, row.run)
    table.insert(lines, (' %s  %s'):format(row.key, vim.fn.strtrans(row.label)))
  end
  table.insert(lines, ' q  Close')
  vim.bo[self.buf].modifiable = true
  vim.api.nvim_buf_set_lines(self.buf, 0, -1, false, lines)
  vim.bo[self.buf].modifiable = false
  for index, text in ipairs(lines) do
    width = math.max(width, vim.fn.strdisplaywidth(text) + 1)
    local style = index == 1 and { end_col = #text, hl_group = 'Title' } or { end_col = 2, hl_group = 'Special' }
    vim.api.nvim_buf_set_extmark(self.buf, namespace, index - 1, 0, style)
  end
  -- In the half of the screen where the text's cursor is not.
  local cursor = vim.api.nvim_win_get_cursor(self.owner)
  local is_high = vim.fn.screenpos(self.owner, cursor[1], cursor[2] + 1).row <= vim.o.lines / 2
  vim.api.nvim_win_set_config(self.win, {
    relative = 'editor',
    anchor = is_high and 'SE' or 'NE',
    row = is_high and vim.o.lines - vim.o.cmdheight - 1 or 0,
    col = vim.o.columns,
    width = width,
    height = #lines,
  })
  vim.api.nvim_win_set_cursor(self.win, { line, 1 })
end

--- Asks for a line of text. The panel stays, even if the prompt is a window of its own.
---@param options { prompt: string, default: string }
---@param on_text fun(text: string)
function Panel:prompt(options, on_text)
  self.is_prompting = true
  vim.ui.input(options, function(text)
    self.is_prompting = false
    if vim.api.nvim_win_is_valid(self.win) then
      vim.api.nvim_set_current_win(self.win)
      Document.reporting(function()
        return text and on_text(text)
      end)
    end
  end)
end

function Panel:close()
  if vim.api.nvim_win_is_valid(self.win) then
    vim.api.nvim_win_close(self.win, true)
  end
end

return Panel
