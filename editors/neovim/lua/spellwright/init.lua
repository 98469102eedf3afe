local M = {}

---@class spellwright.Options
---@field cmd? string[] The server's command line
---@field settings? table<string, any> The keys of `.spellwright.json`, and the typing traits
---@field filter? fun(buf: integer): boolean Whether to check a buffer
---@field keymaps? boolean Take over `]s`, `z=`, `zg` and their kin in checked buffers
---@field spell_options? boolean False to pay no heed to `spelllang` and `spellfile`
---@field accept_key? string Accepts an inline prediction while one is shown

--- Starts checking every buffer of text. See `:help spellwright`.
---@param options? spellwright.Options
function M.setup(options)
  if vim.fn.has('nvim-0.11') == 0 then
    vim.notify('Spellwright needs Neovim 0.11 or later', vim.log.levels.ERROR)
    return
  end
  options = options or {}
  vim.validate('cmd', options.cmd, vim.islist, true, "a list, such as { 'spellwright', 'lsp' }")
  vim.validate('settings', options.settings, 'table', true)
  vim.validate('filter', options.filter, 'function', true)
  vim.validate('keymaps', options.keymaps, 'boolean', true)
  vim.validate('spell_options', options.spell_options, 'boolean', true)
  vim.validate('accept_key', options.accept_key, 'string', true)

  local group = vim.api.nvim_create_augroup('spellwright', {})
  require('spellwright.commands').setup(group, options.keymaps == true)
  require('spellwright.undercurl').setup(group)
  require('spellwright.typing').setup()
  require('spellwright.spacing').setup(group)
  require('spellwright.prediction').setup(group, options.accept_key or '<Tab>')
  require('spellwright.server').setup(group, options)
end

return M
