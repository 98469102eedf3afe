-- What Vim's own spelling keys do, done by the server.
local Document = require('spellwright.document')

local M = {}

local letters = [[\%(\k\&[^[:punct:][:digit:]']\)\+]]
local word_pattern = letters .. [=[\%(['’]]=] .. letters .. [[\)*]]

--- The selection, or else the word under or after the cursor.
---@param document spellwright.Document
---@return lsp.Range
local function range_at_cursor(document)
  local row, byte = vim.fn.line('.') - 1, vim.fn.col('.') - 1
  local line = document:line(row)
  if vim.fn.mode() == 'v' then
    local from, to = vim.fn.getpos('v'), vim.fn.getpos('.')
    local selected = vim.fn.getregion(from, to)
    vim.cmd.normal({ vim.keycode('<Esc>'), bang = true })
    if #selected > 1 then
      error('select a word within one line', 0)
    end
    local first = math.min(from[3], to[3]) - 1
    return document:range(row, first, first + #selected[1])
  end
  local first, past_last = 0, 0
  while past_last >= 0 and past_last <= byte do
    first, past_last = unpack(vim.fn.matchstrpos(line, word_pattern, past_last), 2)
  end
  if past_last < 0 then
    error('no word under the cursor', 0)
  end
  return document:range(row, first, past_last)
end

--- Like `range_at_cursor`, but a finding there wins: the server knows where its words end.
---@param document spellwright.Document
---@return lsp.Range, lsp.CodeAction[]
local function subject(document)
  local cursor, is_selected = document:cursor(), vim.fn.mode() == 'v'
  local actions = is_selected and {} or document:actions({ start = cursor, ['end'] = cursor })
  local reported = vim.tbl_get(actions, 1, 'diagnostics', 1, 'range')
  if reported then
    return reported, actions
  end
  local range = range_at_cursor(document)
  return range, document:actions(range)
end

---@param action lsp.CodeAction
---@return boolean
function M.is_correction(action)
  return vim.startswith(action.title, 'Change to ')
end

---@param document spellwright.Document
---@param backward boolean
function M.jump(document, backward)
  local position = document:cursor()
  for _ = 1, vim.v.count1 do
    local from = { line = position.line, character = position.character }
    if not backward then
      local byte = document:byte(position)
      local character = vim.fn.strpart(document:line(position.line), byte, 1, true)
      from = document:position(position.line, byte + #character)
    end
    local range = document:next_misspelling(from, backward, vim.o.wrapscan)
    if not range then
      vim.notify('Spellwright: no more misspellings')
      return
    end
    position = range.start
  end
  vim.cmd.normal({ "m'", bang = true })
  vim.api.nvim_win_set_cursor(0, { position.line + 1, document:byte(position) })
  vim.cmd.normal({ 'zv', bang = true })
end

--- Offers the guesses for a word, reported or not. A count takes that guess at once.
---@param document spellwright.Document
function M.suggest(document)
  local count = vim.v.count
  local range, actions = subject(document)
  local choices = vim.tbl_filter(M.is_correction, actions)
  if #choices == 0 then
    choices = vim.tbl_map(function(guess)
      return { title = ('Change to "%s"'):format(guess), guess = guess }
    end, document:request('spellwright/guesses', { range = range }))
  end
  local function take(choice)
    if choice.guess then
      document:edit({ { range = range, newText = choice.guess } })
    else
      document:apply(choice)
    end
  end
  local word = document:text(range)
  if #choices < math.max(count, 1) then
    vim.notify(('Spellwright: %d guesses for "%s"'):format(#choices, word))
  elseif count > 0 then
    take(choices[count])
  else
    local is_unchanged = document:watch()
    vim.ui.select(choices, {
      prompt = ('Spelling of "%s"'):format(word),
      format_item = function(action)
        return action.title
      end,
    }, function(action)
      Document.reporting(function()
        if action and not is_unchanged() then
          error('the text has changed; ask again', 0)
        elseif action then
          take(action)
        end
      end)
    end)
  end
end

--- The last misspelling before the cursor in its line, or else the last word.
---@param document spellwright.Document
---@return lsp.Range?
local function range_before_cursor(document)
  local cursor = document:cursor()
  local range = document:next_misspelling(cursor, true, false)
  if range and range.start.line == cursor.line then
    return range
  end
  local line, last_word = document:line(cursor.line), nil
  local _, first, past_last = unpack(vim.fn.matchstrpos(line, word_pattern))
  while first >= 0 and first < document:byte(cursor) do
    last_word = document:range(cursor.line, first, past_last)
    first, past_last = unpack(vim.fn.matchstrpos(line, word_pattern, past_last), 2)
  end
  return last_word
end

--- Offers the guesses in Insert mode's own menu, as CTRL-X s does.
---@param document spellwright.Document
function M.complete(document)
  local range = range_before_cursor(document)
  local guesses = range and document:request('spellwright/guesses', { range = range }) or {}
  if #guesses == 0 then
    return vim.notify('Spellwright: no guesses')
  end
  -- The menu replaces the text up to the cursor.
  vim.api.nvim_win_set_cursor(0, { range['end'].line + 1, document:byte(range['end']) })
  vim.fn.complete(document:byte(range.start) + 1, guesses)
end

--- A subcommand that hands a word to one of the server's commands.
---@param command string
---@param scope? 'user'|'project'
---@param report string With `%s` for the word
---@return fun(document: spellwright.Document, words: string[])
function M.lister(command, scope, report)
  return function(document, words)
    if #words == 0 then
      local range, actions = subject(document)
      -- The server's form of the word has no markup or possessive ending.
      local named = vim.iter(actions):find(function(action)
        return action.command ~= nil and action.command.command == 'spellwright.' .. command
      end)
      words = { named and named.command.arguments[1].word or document:text(range) }
    end
    for _, word in ipairs(words) do
      document:execute(command, { word = word, scope = scope })
    end
    vim.notify('Spellwright: ' .. report:format(table.concat(words, '", "')))
  end
end

return M
