-- Draws findings as Vim draws its own misspellings, whatever other diagnostics look like.
local server = require('spellwright.server')

local M = {}

local handler = 'spellwright/undercurl'

--- For each kind of finding: our highlight group, and what it links to.
local highlights = {
  misspelling = { 'SpellwrightMisspelling', 'SpellBad' },
  ['unknown-word'] = { 'SpellwrightUnknownWord', 'SpellRare' },
  ['mixed-spelling'] = { 'SpellwrightMixedSpelling', 'SpellLocal' },
  grammar = { 'SpellwrightGrammar', 'SpellCap' },
  ['unlikely-word'] = { 'SpellwrightUnlikelyWord', 'SpellRare' },
  language = { 'SpellwrightLanguage', 'SpellLocal' },
}

---@param namespace integer The diagnostics' own
---@return integer
local function marks_of(namespace)
  return vim.api.nvim_create_namespace('spellwright.undercurl.' .. namespace)
end

---@param namespace integer
---@param buf integer
---@param diagnostics vim.Diagnostic[]
local function show(namespace, buf, diagnostics)
  local marks = marks_of(namespace)
  for _, diagnostic in ipairs(vim.api.nvim_buf_is_loaded(buf) and diagnostics or {}) do
    vim.api.nvim_buf_set_extmark(buf, marks, diagnostic.lnum, diagnostic.col, {
      end_row = diagnostic.end_lnum,
      end_col = diagnostic.end_col,
      hl_group = (highlights[diagnostic.code] or highlights.misspelling)[1],
      priority = vim.hl.priorities.diagnostics,
      -- The text may have changed since it was checked.
      strict = false,
    })
  end
end

---@param namespace integer
---@param buf integer
local function hide(namespace, buf)
  if vim.api.nvim_buf_is_valid(buf) then
    vim.api.nvim_buf_clear_namespace(buf, marks_of(namespace), 0, -1)
  end
end

---@param group integer
function M.setup(group)
  for _, highlight in pairs(highlights) do
    vim.api.nvim_set_hl(0, highlight[1], { link = highlight[2], default = true })
  end
  vim.diagnostic.handlers[handler] = { show = show, hide = hide }
  vim.api.nvim_create_autocmd('LspAttach', {
    group = group,
    callback = function(event)
      local client = server.client(event.buf)
      if client then
        vim.diagnostic.config({
          [handler] = true,
          underline = false,
          signs = false,
          virtual_text = false,
          virtual_lines = false,
          -- The server itself holds back the word being typed.
          update_in_insert = true,
        }, vim.lsp.diagnostic.get_namespace(client.id))
      end
    end,
  })
end

return M
