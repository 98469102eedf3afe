-- `:checkhealth spellwright`
local server = require('spellwright.server')

local M = {}

---@param client vim.lsp.Client
local function check_client(client)
  vim.health.start('Project ' .. (client.root_dir or '(none)'))
  local buf = next(client.attached_buffers)
  local params = buf and { uri = vim.uri_from_bufnr(buf) } or vim.empty_dict()
  local reply = client:request_sync('spellwright/status', params, 5000)
  local status = reply and reply.result
  if not status then
    return vim.health.error('The server does not answer', 'Run :Spellwright restart')
  end
  vim.health.ok(('Spellwright %s is checking %d buffer(s)'):format(status.version, status.openDocuments))
  for _, dictionary in ipairs(status.dictionaries) do
    vim.health.ok(('Dictionary %s: %s'):format(dictionary.language, dictionary.path))
  end
  vim.health.info('Installed languages: ' .. table.concat(status.availableLanguages, ', '))
  for _, source in ipairs(status.settingsSources) do
    vim.health.info('Settings: ' .. source)
  end
  for _, list in ipairs(status.wordLists) do
    vim.health.info(('Word list: %s (%d)'):format(list.path, list.words))
  end
  for _, problem in ipairs(status.problems) do
    vim.health.error(problem)
  end
end

function M.check()
  vim.health.start('Spellwright')
  if not server.options then
    return vim.health.error('The plugin is not set up', "Call require('spellwright').setup()")
  end
  local program = server.cmd()[1]
  if vim.fn.executable(program) == 0 then
    local advice = { 'Install it (docs/install.md)', "Or name it: setup({ cmd = { '/path/to/spellwright', 'lsp' } })" }
    return vim.health.error('Cannot run ' .. program, advice)
  end
  vim.health.ok('Program: ' .. vim.fn.exepath(program))
  if vim.go.spell then
    vim.health.warn("Neovim's own 'spell' is on as well, so words are marked twice", ':set nospell')
  end
  local clients = vim.lsp.get_clients({ name = server.name })
  if #clients == 0 then
    vim.health.info('No server is running. One starts when a file is opened')
  end
  vim.iter(clients):each(check_client)
end

return M
