-- Tells the server of a pasted or deleted word, and lets it mend the spaces around it.
local Document = require('spellwright.document')

local M = {}

--- Keys pressed so far. Any further key, an undo above all, calls the mending off.
local key_count = 0
local wraps_paste = false

--- Call it just before an edit.
---@param find_range fun(document: spellwright.Document): lsp.Range? Called after the edit
local function mend_after_edit(find_range)
  local document = vim.fn.reg_executing() == '' and Document.current()
  if not document then
    return
  end
  local count, is_unchanged = key_count, document:watch()
  vim.schedule(function()
    local is_due = count == key_count and vim.api.nvim_get_current_buf() == document.buf and not is_unchanged()
    local range = is_due and find_range(document)
    if not range then
      return
    end
    document:ask('spellwright/smartInsertDelete', { range = range }, function(edits)
      if #edits > 0 and count == key_count then
        vim.cmd.undojoin()
        document:edit(edits)
      end
    end)
  end)
end

---@param text string
local function before_paste(text)
  -- One character is a transposition, as in `xp`, rather than a word.
  if vim.fn.strchars(text) < 2 or text:find('\n') then
    return
  end
  mend_after_edit(function(document)
    local row, first = vim.fn.line("'[") - 1, vim.fn.col("'[") - 1
    local range = document:range(row, first, first + #text)
    return document:text(range) == text and range or nil
  end)
end

local function before_deletion()
  local event = vim.v.event
  if event.operator ~= 'd' or event.regtype ~= 'v' or #event.regcontents ~= 1 then
    return
  end
  local text, row, first = event.regcontents[1], vim.fn.line("'[") - 1, vim.fn.col("'[") - 1
  local line = vim.fn.getline(row + 1)
  ---@param byte integer
  local function is_inside_word(byte)
    return vim.fn.match(line:sub(1, byte), [[\k$]]) >= 0 and vim.fn.match(line:sub(byte + 1), [[^\k]]) >= 0
  end
  if vim.fn.match(text, [[\k\k]]) >= 0 and not is_inside_word(first) and not is_inside_word(first + #text) then
    mend_after_edit(function(document)
      return document:range(row, first, first)
    end)
  end
end

---@param key string
local function on_key(key)
  key_count = key_count + 1
  local mode = vim.api.nvim_get_mode().mode
  if (key == 'p' or key == 'P') and (mode == 'n' or mode == 'v') then
    -- The unnamed register has the last yank; reading the system's clipboard could block.
    local register = vim.v.register:match('^[%w-]$') or '"'
    before_paste(vim.fn.getreg(register))
  end
end

---@param group integer
function M.setup(group)
  vim.on_key(on_key, vim.api.nvim_create_namespace('spellwright.spacing'))
  vim.api.nvim_create_autocmd('TextYankPost', { group = group, callback = before_deletion })
  if wraps_paste then
    return
  end
  wraps_paste = true
  local paste = vim.paste
  ---@param lines string[]
  ---@param phase integer -1 if the paste comes in one piece
  vim.paste = function(lines, phase)
    if phase == -1 and #lines == 1 then
      before_paste(lines[1])
    end
    return paste(lines, phase)
  end
end

return M
