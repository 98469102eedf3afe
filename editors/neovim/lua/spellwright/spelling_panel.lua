-- Walks the misspellings of a document, from the top.
local Panel = require('spellwright.panel')
local words = require('spellwright.words')

local namespace = vim.api.nvim_create_namespace('spellwright.spelling_panel')

--- The key for each of the server's actions, apart from the numbered corrections.
---@param action lsp.CodeAction
---@return string?
local function key_for(action)
  if not action.command then
    return vim.startswith(action.title, 'Change every ') and 'a' or nil
  elseif action.command.command == 'spellwright.learnWord' then
    return action.command.arguments[1].scope == 'user' and 'l' or 'p'
  end
  return action.command.command == 'spellwright.ignoreWord' and 'i' or nil
end

---@param document spellwright.Document
---@param panel spellwright.Panel
---@param range lsp.Range
---@return integer mark It follows the word's end through edits
local function reveal(document, panel, range)
  local row, first = range.start.line, document:byte(range.start)
  vim.api.nvim_win_set_cursor(panel.owner, { row + 1, first })
  vim.api.nvim_win_call(panel.owner, function()
    vim.cmd.normal({ 'zv', bang = true })
  end)
  vim.api.nvim_buf_clear_namespace(document.buf, namespace, 0, -1)
  local end_row, end_col = range['end'].line, document:byte(range['end'])
  local style = { end_row = end_row, end_col = end_col, hl_group = 'IncSearch' }
  vim.api.nvim_buf_set_extmark(document.buf, namespace, row, first, style)
  return vim.api.nvim_buf_set_extmark(document.buf, namespace, end_row, end_col, {})
end

---@param document spellwright.Document
---@param panel spellwright.Panel
---@param from lsp.Position
local function show_next(document, panel, from)
  local range = document:next_misspelling(from, false, false)
  if not range then
    panel:close()
    vim.notify('Spellwright: no more misspellings')
    return
  end
  local mark, is_unchanged = reveal(document, panel, range), document:watch()

  ---@param change? fun()
  local function go_on(change)
    if not is_unchanged() then
      return show_next(document, panel, range.start)
    elseif change then
      -- Setting 'undolevels' starts a new undo step.
      vim.bo[document.buf].undolevels = vim.bo[document.buf].undolevels
      change()
    end
    local place = vim.api.nvim_buf_get_extmark_by_id(document.buf, namespace, mark, {})
    show_next(document, panel, document:position(place[1], place[2]))
  end

  local actions, rows = document:actions(range), {}
  for index, action in ipairs(actions) do
    local key = words.is_correction(action) and tostring(index) or key_for(action)
    local function run()
      go_on(function()
        document:apply(action)
      end)
    end
    rows[#rows + 1] = key and { key = key, label = action.title, run = run } or nil
  end
  local function change_by_hand()
    panel:prompt({ prompt = 'Change to: ', default = document:text(range) }, function(text)
      go_on(function()
        document:edit({ { range = range, newText = text } })
      end)
    end)
  end
  table.insert(rows, { key = 'c', label = 'Change to something else', run = change_by_hand })
  table.insert(rows, { key = 'n', label = 'Next', run = go_on })
  panel:show(vim.tbl_get(actions, 1, 'diagnostics', 1, 'message') or document:text(range), rows, 2)
end

---@param document spellwright.Document
return function(document)
  document:execute('checkDocument')
  vim.cmd.normal({ "m'", bang = true })
  local panel = Panel.open('Spelling', function()
    if vim.api.nvim_buf_is_valid(document.buf) then
      vim.api.nvim_buf_clear_namespace(document.buf, namespace, 0, -1)
    end
  end)
  show_next(document, panel, { line = 0, character = 0 })
end
