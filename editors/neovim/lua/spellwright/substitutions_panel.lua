-- Turns the typing traits on and off.
local Panel = require('spellwright.panel')
local server = require('spellwright.server')

local switch = { false, true }

--- Each key steps through its trait's values.
local traits = {
  { name = 'autocorrect', values = switch },
  { name = 'autocapitalize', values = { 'none', 'sentences', 'words', 'allCharacters' } },
  { name = 'smartQuotes', values = switch },
  { name = 'smartDashes', values = switch },
  { name = 'smartInsertDelete', values = switch },
  { name = 'textReplacement', values = switch },
  { name = 'inlinePrediction', values = switch },
}

---@param document spellwright.Document
---@param panel spellwright.Panel
---@param line integer
local function show(document, panel, line)
  local status, rows = document:status(), {}
  for index, trait in ipairs(traits) do
    -- "default" is off, like the first value.
    local step = math.max(vim.fn.index(trait.values, status.settings[trait.name]), 0) + 1
    local detail = trait.values == switch and '' or ': ' .. trait.values[step]
    rows[index] = {
      key = tostring(index),
      label = (step > 1 and '[x] ' or '[ ] ') .. trait.name .. detail,
      run = function()
        server.set(trait.name, trait.values[step % #trait.values + 1])
        show(document, panel, index + 1)
      end,
    }
  end
  panel:show(status.allowsRewriting and 'As you type' or 'As you type prose (never in this file)', rows, line)
end

---@param document spellwright.Document
return function(document)
  show(document, Panel.open('Substitutions'), 2)
end
