-- Starts the server, one for each project, and attaches it to buffers.
local spell_options = require('spellwright.spell_options')
local unnamed = require('spellwright.unnamed')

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

---@param bufs integer[] Those that the server checks
---@return table
local function lsp_settings(bufs)
  local settings = vim.deepcopy(M.options.settings)
  if M.options.spell_options then
    spell_options.extend(settings, bufs, M.send_settings)
  end
  return { spellwright = next(settings) and settings or vim.empty_dict() }
end

--- Tells each server whose settings have changed.
function M.send_settings()
  for _, client in ipairs(vim.lsp.get_clients({ name = M.name })) do
    local settings = lsp_settings(vim.tbl_keys(client.attached_buffers))
    if not vim.deep_equal(settings, client.settings) then
      client.settings = settings
      client:notify('workspace/didChangeConfiguration', { settings = settings })
    end
  end
end

---@param buf integer
---@param codes string[]
local function send_languages(buf, codes)
  local client, argument = M.client(buf), { uri = vim.uri_from_bufnr(buf), languages = codes }
  if client then
    client:exec_cmd({ title = 'Language', command = 'spellwright.setLanguage', arguments = { argument } })
  end
end

---@param buf integer
---@return boolean
local function is_named(buf)
  return vim.api.nvim_buf_get_name(buf) ~= ''
end

--- For the project of a file, or else that of the working directory.
---@param buf integer
---@return vim.lsp.ClientConfig?
local function client_config(buf)
  local cmd = M.cmd()
  if vim.fn.executable(cmd[1]) == 0 then
    local message = 'Spellwright: cannot run %s. See :checkhealth spellwright'
    vim.notify_once(message:format(cmd[1]), vim.log.levels.WARN)
    return nil
  end
  local is_file = is_named(buf) and vim.bo[buf].buftype == ''
  return {
    name = M.name,
    cmd = cmd,
    root_dir = vim.fs.root(is_file and buf or vim.fn.getcwd(), { '.git', '.spellwright.json' }),
    init_options = lsp_settings({ buf }),
    settings = lsp_settings({ buf }),
    -- The server tells typing from pasting by the size of each change.
    flags = { debounce_text_changes = 0 },
    capabilities = {
      workspace = { workspaceEdit = { documentChanges = true } },
      textDocument = { onTypeFormatting = { dynamicRegistration = false } },
    },
  }
end

---@param client vim.lsp.Client
---@param config vim.lsp.ClientConfig
---@return boolean
local function can_reuse(client, config)
  return client.name == M.name
    and not client:is_stopped()
    and client.config.root_dir == config.root_dir
    and client.config.unnamed_buf == config.unnamed_buf
end

--- The server for the files of the current project, which may only just have started.
---@return vim.lsp.Client?
function M.project_client()
  local config = client_config(vim.api.nvim_get_current_buf())
  local id = config and vim.lsp.start(config, { attach = false, reuse_client = can_reuse })
  return id and vim.lsp.get_client_by_id(id)
end

--- An unnamed buffer costs a server, so it waits until it has text.
---@param buf integer
---@return boolean
local function is_checkable(buf)
  return vim.api.nvim_buf_is_loaded(buf)
    and vim.bo[buf].buftype == ''
    and (is_named(buf) or vim.bo[buf].buflisted and not vim.deep_equal(vim.fn.getbufline(buf, 1, 2), { '' }))
end

---@param buf integer
local function attach(buf)
  local client = vim.lsp.get_clients({ name = M.name, bufnr = buf, _uninitialized = true })[1]
  if not (client or is_checkable(buf)) or not vim.api.nvim_buf_is_loaded(buf) then
    return
  end
  local is_wanted = vim.bo[buf].buftype == '' and (not M.options.filter or M.options.filter(buf))
  if client and not client:is_stopped() then
    -- The server learns a buffer's type only when it is opened.
    local is_same_type = vim.b[buf].spellwright_filetype == vim.bo[buf].filetype
    local got_name = client.config.unnamed_buf and is_named(buf)
    if is_wanted and is_same_type and not got_name then
      return
    end
    vim.lsp.buf_detach_client(buf, client.id)
  end
  local config = is_wanted and client_config(buf)
  if not config then
    return
  end
  vim.b[buf].spellwright_filetype = vim.bo[buf].filetype
  if vim.bo[buf].omnifunc ~= lsp_omnifunc then
    vim.b[buf].spellwright_omnifunc = vim.bo[buf].omnifunc
  end
  if not is_named(buf) then
    unnamed.dedicate(config, buf)
  end
  vim.lsp.start(config, { bufnr = buf, reuse_client = can_reuse })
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
  M.send_settings()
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
local function follow_spell_options(group)
  vim.api.nvim_create_autocmd('OptionSet', {
    group = group,
    pattern = { 'spelllang', 'spellfile' },
    callback = function(event)
      M.send_settings()
      if event.match == 'spelllang' and vim.v.option_command ~= 'setglobal' then
        local buf = vim.api.nvim_get_current_buf()
        vim.b[buf].spellwright_chose_spelllang = true
        send_languages(buf, spell_options.own_languages(buf))
      end
    end,
  })
  vim.api.nvim_create_autocmd('LspAttach', {
    group = group,
    -- Later, so that a modeline and other handlers have had their say.
    callback = vim.schedule_wrap(function(event)
      local client = M.client(event.buf)
      if client and client.id == event.data.client_id then
        M.send_settings()
        local codes = spell_options.own_languages(event.buf)
        if #codes > 0 then
          send_languages(event.buf, codes)
        end
      end
    end),
  })
end

---@param group integer
---@param options spellwright.Options
function M.setup(group, options)
  M.options = vim.tbl_extend('keep', vim.deepcopy(options), { settings = {}, spell_options = true })
  -- Not `vim.lsp.enable`, which passes over files of no known type.
  vim.api.nvim_create_autocmd({ 'BufReadPost', 'BufNewFile', 'BufWritePost', 'BufFilePost', 'FileType' }, {
    group = group,
    callback = vim.schedule_wrap(function(event)
      attach(event.buf)
    end),
  })
  vim.api.nvim_create_autocmd({ 'TextChanged', 'TextChangedI', 'BufEnter', 'StdinReadPost' }, {
    group = group,
    callback = vim.schedule_wrap(function(event)
      -- Only once, or each key would start a server that has failed.
      local is_new = vim.api.nvim_buf_is_loaded(event.buf) and not vim.b[event.buf].spellwright_filetype
      if is_new and not is_named(event.buf) then
        attach(event.buf)
      end
    end),
  })
  vim.api.nvim_create_autocmd('LspAttach', {
    group = group,
    callback = function(event)
      start_versions(event.buf, vim.lsp.get_client_by_id(event.data.client_id))
      share_omnifunc(event.buf)
    end,
  })
  unnamed.setup(group)
  if M.options.spell_options then
    follow_spell_options(group)
  end
  vim.schedule(M.restart)
end

return M
