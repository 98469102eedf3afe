-- Asks for substitutions as keys are typed. Neovim 0.11 has no on-type formatting, and that of 0.12
-- gives a correction no undo step of its own.
local Document = require('spellwright.document')

local M = {}

---@type fun()?
local pending = nil

---@return boolean
local function is_inserting()
  local mode = vim.api.nvim_get_mode().mode
  return mode == 'i' or mode == 'ic'
end

---@param document spellwright.Document
---@param key string
---@return boolean
local function is_trigger(document, key)
  local keys = document.client.server_capabilities.documentOnTypeFormattingProvider
  return key == keys.firstTriggerCharacter or vim.list_contains(keys.moreTriggerCharacter, key)
end

---@param document spellwright.Document
---@param edits lsp.TextEdit[]
local function apply(document, edits)
  local is_unchanged = document:watch()
  pending = function()
    if is_unchanged() then
      document:edit(edits)
    end
  end
  -- Only CTRL-G u starts an undo step safely in Insert mode. These keys go before any typed since.
  local keys = [[<C-g>u<Cmd>lua require('spellwright.typing').apply_pending()<CR><C-g>u]]
  vim.api.nvim_feedkeys(vim.keycode(keys), 'ni', false)
end

function M.apply_pending()
  local edit = pending
  pending = nil
  return edit and edit()
end

--- Sees what the user pressed, so a paste, an undo, a macro or `.` sets nothing off.
---@param typed string
local function on_key(_, typed)
  local key = typed == '\r' and '\n' or typed
  local document = #key == 1 and is_inserting() and Document.current()
  if not document or not is_trigger(document, key) then
    return
  end
  local is_unchanged = document:watch()
  vim.schedule(function()
    if is_unchanged() or not is_inserting() or vim.api.nvim_get_current_buf() ~= document.buf then
      return
    end
    local options = { tabSize = vim.fn.shiftwidth(), insertSpaces = vim.bo.expandtab }
    local params = { position = document:cursor(), ch = key, options = options }
    document:ask('textDocument/onTypeFormatting', params, function(edits)
      if #edits > 0 and is_inserting() then
        apply(document, edits)
      end
    end)
  end)
end

function M.setup()
  vim.on_key(on_key, vim.api.nvim_create_namespace('spellwright.typing'))
end

return M
