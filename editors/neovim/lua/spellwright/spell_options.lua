-- Puts Neovim's 'spelllang' and 'spellfile' into the server's terms.
local M = {}

local default_spelllang = 'en'

--- Neovim's own `zg` writes to a word file and fires no event, so the files are polled.
local poll_interval_ms = 1000

--- By path.
---@type table<string, { words: string[], flagWords: string[] }>
local word_files = {}

--- Passes over what names no language, such as `cjk`, `medical` or a `.spl` file.
---@param spelllang string
---@return string[]
local function language_codes(spelllang)
  local codes = {}
  for name in vim.gsplit(spelllang, ',') do
    local language, region = name:match('^(%l%l%l?)_(%w%w)$')
    language = language or name:match('^%l%l%l?$')
    if language and language ~= 'cjk' then
      -- `de_20` names a spelling reform, and no country.
      local is_country = region and region:match('^%a+$')
      table.insert(codes, is_country and language .. '_' .. region:upper() or language)
    end
  end
  return codes
end

--- The languages that were chosen for this buffer alone. None leaves it to the settings.
---@param buf integer
---@return string[]
function M.own_languages(buf)
  local spelllang = vim.bo[buf].spelllang
  local was_chosen = vim.b[buf].spellwright_chose_spelllang and spelllang ~= default_spelllang
  return (was_chosen or spelllang ~= vim.go.spelllang) and language_codes(spelllang) or {}
end

--- See `:help spell-wordlist-format`.
---@param path string
---@return { words: string[], flagWords: string[] }
local function read_word_file(path)
  local found = { words = {}, flagWords = {} }
  local encoding = path:match('%.(latin1)%.add$') or 'utf-8'
  for _, line in ipairs(vim.fn.filereadable(path) == 1 and vim.fn.readfile(path) or {}) do
    encoding = line:match('^/encoding=(%S+)') or encoding
    local word, flags = vim.fn.iconv(line, encoding, 'utf-8'):match('^([^#/%s][^/]*)(.*)')
    if word then
      table.insert(flags:find('!') and found.flagWords or found.words, vim.trim(word))
    end
  end
  return found
end

---@param path string
---@param on_change fun()
local function word_file(path, on_change)
  if not word_files[path] then
    word_files[path] = read_word_file(path)
    local reread = vim.schedule_wrap(function()
      word_files[path] = read_word_file(path)
      on_change()
    end)
    assert(vim.uv.new_fs_poll()):start(path, poll_interval_ms, reread)
    -- The poll takes its first look later, and would miss a change before that.
    vim.defer_fn(reread, poll_interval_ms)
  end
  return word_files[path]
end

--- Adds the global 'spelllang', and the words in each buffer's 'spellfile'.
---@param settings table<string, any>
---@param bufs integer[]
---@param on_change fun() Called when one of those files changes
function M.extend(settings, bufs, on_change)
  local codes = vim.go.spelllang ~= default_spelllang and language_codes(vim.go.spelllang) or {}
  settings.languages = settings.languages or (#codes > 0 and codes or nil)
  local paths = {}
  for _, buf in ipairs(vim.tbl_filter(vim.api.nvim_buf_is_loaded, bufs)) do
    for _, name in ipairs(vim.fn.split(vim.bo[buf].spellfile, [[\\\@<!,]])) do
      paths[vim.fn.fnamemodify((name:gsub('\\,', ',')), ':p')] = true
    end
  end
  for path in vim.spairs(paths) do
    for key, words in pairs(word_file(path, on_change)) do
      if #words > 0 then
        settings[key] = vim.list_extend(settings[key] or {}, words)
      end
    end
  end
end

return M
