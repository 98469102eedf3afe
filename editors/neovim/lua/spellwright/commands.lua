-- `:Spellwright`, and a `<Plug>` map for each of its subcommands.
local Document = require('spellwright.document')
local server = require('spellwright.server')
local words = require('spellwright.words')

local M = {}

local start_timeout_ms = 15000
local not_checked = 'this buffer is not being checked. See :checkhealth spellwright'

---@param document spellwright.Document
local function fix_all(document)
  local cursor = document:cursor()
  local action = document:actions({ start = cursor, ['end'] = cursor }, 'source.spellwright.fixAll')[1]
  if action then
    document:apply(action)
  end
  vim.notify('Spellwright: ' .. (action and action.title or 'no correction is sure'))
end

---@param document spellwright.Document
---@param codes string[]
---@param bang boolean
local function set_language(document, codes, bang)
  document:execute('setLanguage', { languages = codes, remember = bang })
  vim.notify('Spellwright: checking as ' .. table.concat(document:status().languages, ' and '))
end

local function check_workspace()
  local client = server.project_client()
  if not client or not vim.wait(start_timeout_ms, function()
    return client.initialized
  end) then
    error('the server did not start. See :checkhealth spellwright', 0)
  elseif not client.root_dir then
    error('there is no project here: no .git or .spellwright.json was found', 0)
  end
  client:exec_cmd({ title = 'Check', command = 'spellwright.checkWorkspace' }, {}, function(failure, summary)
    if failure then
      return vim.notify('Spellwright: ' .. failure.message, vim.log.levels.ERROR)
    end
    local found = vim.diagnostic.get(nil, { namespace = vim.lsp.diagnostic.get_namespace(client.id) })
    vim.fn.setqflist({}, ' ', { title = 'Spellwright', items = vim.diagnostic.toqflist(found) })
    vim.cmd('botright cwindow')
    vim.notify(('Spellwright: %d found in %d files'):format(summary.findings, summary.files))
  end)
end

---@type table<string, fun(document: spellwright.Document, arguments: string[], bang: boolean)>
local subcommands = {
  next = function(document)
    words.jump(document, false)
  end,
  previous = function(document)
    words.jump(document, true)
  end,
  suggest = words.suggest,
  learn = words.lister('learnWord', 'user', 'learned "%s"'),
  ['learn-project'] = words.lister('learnWord', 'project', 'learned "%s" for this project'),
  ignore = words.lister('ignoreWord', nil, 'ignoring "%s" in this buffer'),
  flag = words.lister('flagWord', 'user', 'flagged "%s" as wrong'),
  unlearn = words.lister('unlearnWord', nil, '"%s" is in no list of yours now'),
  fix = fix_all,
  language = set_language,
  check = function(document)
    document:execute('checkDocument')
  end,
  workspace = check_workspace,
  spelling = require('spellwright.spelling_panel'),
  substitutions = require('spellwright.substitutions_panel'),
  restart = server.restart,
}

local needs_no_document = { restart = true, workspace = true }

local habits = {
  [']s'] = 'next',
  ['[s'] = 'previous',
  ['z='] = 'suggest',
  zg = 'learn',
  zG = 'ignore',
  zw = 'flag',
  zug = 'unlearn',
  zuw = 'unlearn',
}

---@param name string
---@param arguments string[]
---@param bang boolean
local function run(name, arguments, bang)
  Document.reporting(function()
    local document = Document.current()
    if not subcommands[name] then
      error(('there is no subcommand "%s". See :help :Spellwright'):format(name), 0)
    elseif not document and not needs_no_document[name] then
      error(not_checked, 0)
    end
    subcommands[name](document, arguments, bang)
  end)
end

---@param lead string
---@param line string
---@param column integer
---@return string[]
local function complete(lead, line, column)
  local name, document = line:sub(1, column):match('Sp%a*!?%s+(%S+)%s'), Document.current()
  local choices = name and {} or vim.tbl_keys(subcommands)
  if name == 'language' and document then
    choices = document:status().availableLanguages
  end
  table.sort(choices)
  return vim.tbl_filter(function(choice)
    return vim.startswith(choice, lead)
  end, choices)
end

---@param name string
---@return string
local function plug(name)
  return ('<Plug>(spellwright-%s)'):format(name)
end

---@param group integer
---@param takes_habits boolean
function M.setup(group, takes_habits)
  vim.api.nvim_create_user_command('Spellwright', function(call)
    run(call.fargs[1] or 'spelling', vim.list_slice(call.fargs, 2), call.bang)
  end, { nargs = '*', bang = true, complete = complete, desc = 'Spelling' })
  for name in pairs(subcommands) do
    vim.keymap.set({ 'n', 'x' }, plug(name), function()
      run(name, {}, false)
    end, { desc = 'Spellwright ' .. name })
  end
  vim.keymap.set('i', plug('complete'), function()
    Document.reporting(function()
      words.complete(Document.current() or error(not_checked, 0))
    end)
  end, { desc = 'Spellwright complete' })
  if not takes_habits then
    return
  end
  vim.api.nvim_create_autocmd('LspAttach', {
    group = group,
    callback = function(event)
      if not server.client(event.buf) then
        return
      end
      for _, key in ipairs({ '<C-x>s', '<C-x><C-s>' }) do
        vim.keymap.set('i', key, plug('complete'), { buffer = event.buf, desc = 'Spellwright complete' })
      end
      for key, name in pairs(habits) do
        vim.keymap.set({ 'n', 'x' }, key, plug(name), { buffer = event.buf, desc = 'Spellwright ' .. name })
      end
    end,
  })
end

return M
