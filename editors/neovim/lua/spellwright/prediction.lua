-- Shows the server's inline prediction after the cursor. Neovim 0.11 has no inline completion.
local Document = require('spellwright.document')

local M = {}

local namespace = vim.api.nvim_create_namespace('spellwright.prediction')

--- Takes the prediction on show away.
---@type fun()?
local dismiss = nil

local function hide()
  local take_away = dismiss
  dismiss = nil
  if take_away then
    take_away()
  end
end

---@param buf integer
---@param rest string What accepting it would type
---@param key string
local function show(buf, rest, key)
  hide()
  local row, byte = unpack(vim.api.nvim_win_get_cursor(0))
  local style = { virt_text = { { rest, 'SpellwrightPrediction' } }, virt_text_pos = 'inline' }
  vim.api.nvim_buf_set_extmark(buf, namespace, row - 1, byte, style)
  -- The key is ours only while there is something to accept.
  local displaced = vim.fn.maparg(key, 'i', false, true)
  vim.keymap.set('i', key, function()
    hide()
    vim.api.nvim_feedkeys(rest, 'ni', true)
  end, { buffer = buf, desc = 'Spellwright: accept the prediction' })
  dismiss = function()
    vim.api.nvim_buf_clear_namespace(buf, namespace, 0, -1)
    pcall(vim.keymap.del, 'i', key, { buffer = buf })
    if displaced.buffer == 1 then
      vim.fn.mapset(displaced)
    end
  end
end

---@param key string
local function predict(key)
  hide()
  local document = Document.current()
  if not document then
    return
  end
  local cursor = document:cursor()
  local params = { position = cursor, context = { triggerKind = 2 } }
  document:ask('textDocument/inlineCompletion', params, function(list)
    local item = list.items[1]
    if item and vim.api.nvim_get_mode().mode == 'i' and vim.deep_equal(document:cursor(), cursor) then
      show(document.buf, item.insertText:sub(#document:text(item.range) + 1), key)
    end
  end)
end

---@param group integer
---@param key string
function M.setup(group, key)
  vim.api.nvim_set_hl(0, 'SpellwrightPrediction', { link = 'NonText', default = true })
  vim.api.nvim_create_autocmd('TextChangedI', {
    group = group,
    callback = function()
      predict(key)
    end,
  })
  vim.api.nvim_create_autocmd({ 'ModeChanged', 'BufLeave' }, { group = group, callback = hide })
  -- CursorMovedI would come too late: it waits until no typed key is left.
  local accept = vim.keycode(key)
  vim.on_key(function(_, typed)
    if typed ~= '' and typed ~= accept then
      hide()
    end
  end, namespace)
end

return M
