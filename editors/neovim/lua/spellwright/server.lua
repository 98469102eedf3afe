-- Starts the server, one for each project, and attaches it to file buffers.
local M = { name = 'spellwright' }

---@type spellwright.Options?
M.options = nil

local lsp_omnifunc = 'v:lua.vim.lsp.omnifunc'

--- The installed program, or else the one built in the checkout that holds this plugin.
---@return string[]
local function default_cmd()
  local checkout = vim.fn.fnamemodify(debug.getinfo(1, 'S').source:sub(2), ':p:h:h:h:h:h')
  local built = vim.fs.joinpath(checkout, '.build', 'release', 'spellwright')
  local use_built = vim.fn.executable('spellwright') == 0 and vim.fn.executable(built) == 1
  return { use_built and built or 'spellwright', 'lsp' }
end

---@return string[]
function M.cmd()
  return M.options.cmd or default_cmd()
end

---@param buf? integer
---@return vim.lsp.Client?
function M.client(buf)
  return vim.lsp.get_clients({ name = M.name, bufnr = buf or 0 })[1]
end

---@return table
local function lsp_settings()
  return { spellwright = next(M.options.settings) and M.options.settings or vim.empty_dict() }
end

---@param buf integer
local function attach(buf)
  local is_file = vim.api.nvim_buf_is_loaded(buf)
    and vim.bo[buf].buftype == ''
    and vim.api.nvim_buf_get_name(buf) ~= ''
  if not is_file then
    return
  end
  local is_wanted = not M.options.filter or M.options.filter(buf)
  local client = M.client(buf)
  if client and not client:is_stopped() then
    -- The server learns a buffer's type only when it is opened.
    if is_wanted and vim.b[buf].spellwright_filetype == vim.bo[buf].filetype then
      return
    end
    vim.lsp.buf_detach_client(buf, client.id)
  end
  if not is_wanted then
    return
  end
  local cmd = M.cmd()
  if vim.fn.executable(cmd[1]) == 0 then
    local message = 'Spellwright: cannot run %s. See :checkhealth spellwright'
    vim.notify_once(message:format(cmd[1]), vim.log.levels.WARN)
    return
  end
  vim.b[buf].spellwright_filetype = vim.bo[buf].filetype
  if vim.bo[buf].omnifunc ~= lsp_omnifunc then
    vim.b[buf].spellwright_omnifunc = vim.bo[buf].omnifunc
  end
  vim.lsp.start({
    name = M.name,
    cmd = cmd,
    root_dir = vim.fs.root(buf, { '.git', '.spellwright.json' }),
    init_options = lsp_settings(),
    settings = lsp_settings(),
    -- The server tells typing from pasting by the size of each change.
    flags = { debounce_text_changes = 0 },
    capabilities = {
      workspace = { workspaceEdit = { documentChanges = true } },
      textDocument = { onTypeFormatting = { dynamicRegistration = false } },
    },
  }, { bufnr = buf })
end

local function attach_all()
  vim.iter(vim.api.nvim_list_bufs()):each(attach)
end

--- Neovim hands 'omnifunc' to any server that completes. A file type's own completion is worth
--- more than words, so it gets it back until the language's own server comes.
---@param buf integer
local function share_omnifunc(buf)
  local own = vim.b[buf].spellwright_omnifunc or ''
  local completers = vim.lsp.get_clients({ bufnr = buf, method = 'textDocument/completion' })
  local is_alone = #completers == 1 and completers[1].name == M.name
  if own ~= '' and is_alone and vim.bo[buf].omnifunc == lsp_omnifunc then
    vim.bo[buf].omnifunc = own
    vim.b[buf].spellwright_gave_back = true
  elseif #completers > 1 and vim.b[buf].spellwright_gave_back and vim.bo[buf].omnifunc == own then
    vim.bo[buf].omnifunc = lsp_omnifunc
  end
end

--- Neovim opens a buffer as version 0, and applies an edit for that version over any later text.
--- An empty change gives it a real one.
---@param buf integer
---@param client? vim.lsp.Client
local function start_versions(buf, client)
  if client and client.name == M.name then
    local document = { uri = vim.uri_from_bufnr(buf), version = vim.api.nvim_buf_get_changedtick(buf) }
    client:notify('textDocument/didChange', { textDocument = document, contentChanges = {} })
  end
end

--- Changes a setting in every project, until Neovim quits.
---@param key string
---@param value any
function M.set(key, value)
  M.options.settings[key] = value
  for _, client in ipairs(vim.lsp.get_clients({ name = M.name })) do
    client.settings = lsp_settings()
    client:notify('workspace/didChangeConfiguration', { settings = client.settings })
  end
end

function M.restart()
  for _, client in ipairs(vim.lsp.get_clients({ name = M.name })) do
    for buf in pairs(client.attached_buffers) do
      vim.lsp.buf_detach_client(buf, client.id)
    end
    client:stop()
  end
  attach_all()
end

---@param group integer
---@param options spellwright.Options
function M.setup(group, options)
  M.options = vim.tbl_extend('keep', vim.deepcopy(options), { settings = {} })
  -- Not `vim.lsp.enable`, which passes over files of no known type.
  vim.api.nvim_create_autocmd({ 'BufReadPost', 'BufNewFile', 'BufWritePost', 'FileType' }, {
    group = group,
    callback = vim.schedule_wrap(function(event)
      attach(event.buf)
    end),
  })
  vim.api.nvim_create_autocmd('LspAttach', {
    group = group,
    callback = function(event)
      start_versions(event.buf, vim.lsp.get_client_by_id(event.data.client_id))
      share_omnifunc(event.buf)
    end,
  })
  vim.schedule(M.restart)
end

return M
