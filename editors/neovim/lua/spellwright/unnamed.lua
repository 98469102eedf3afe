-- Neovim gives all unnamed buffers one URI, and cannot find any of them by it. So each has a server
-- of its own, whose findings and edits are led back to it here.
local M = {}

local uri = 'file://'
local edit_command = 'spellwright.editUnnamedBuffer'

---@param buf integer
---@param client vim.lsp.Client
---@param findings lsp.Diagnostic[]
local function show(buf, client, findings)
  local function byte(position)
    local line = vim.api.nvim_buf_get_lines(buf, position.line, position.line + 1, false)[1] or ''
    return vim.str_byteindex(line, client.offset_encoding, position.character, false)
  end
  local diagnostics = vim.tbl_map(function(finding)
    return {
      lnum = finding.range.start.line,
      col = byte(finding.range.start),
      end_lnum = finding.range['end'].line,
      end_col = byte(finding.range['end']),
      severity = finding.severity,
      message = finding.message,
      source = finding.source,
      code = finding.code,
      user_data = { lsp = finding },
    }
  end, findings)
  vim.diagnostic.set(vim.lsp.diagnostic.get_namespace(client.id), buf, diagnostics)
end

--- Neovim would apply an action's edit to a new buffer, but it lets a client run its own commands.
---@param action lsp.CodeAction
local function turn_edit_into_command(action)
  if action.edit then
    action.command = { title = action.title, command = edit_command, arguments = action.edit.documentChanges }
    action.edit = nil
  end
end

---@param cmd string[]
---@return fun(dispatchers: vim.lsp.rpc.Dispatchers): vim.lsp.rpc.PublicClient
local function connector(cmd)
  return function(dispatchers)
    local rpc = vim.lsp.rpc.start(cmd, dispatchers)
    local request = rpc.request
    rpc.request = function(method, params, on_reply, ...)
      return request(method, params, function(failure, result, ...)
        if method == 'textDocument/codeAction' and result then
          vim.iter(result):each(turn_edit_into_command)
        end
        return on_reply(failure, result, ...)
      end, ...)
    end
    return rpc
  end
end

--- Makes a client's configuration serve `buf` alone.
---@param config vim.lsp.ClientConfig
---@param buf integer
function M.dedicate(config, buf)
  config.unnamed_buf = buf
  config.cmd = connector(config.cmd)
  config.get_language_id = function(_, filetype)
    return filetype ~= '' and filetype or 'plaintext'
  end
  config.handlers = {
    ['textDocument/publishDiagnostics'] = function(_, published, context)
      local client = vim.lsp.get_client_by_id(context.client_id)
      if published.uri == uri and client and client.attached_buffers[buf] then
        show(buf, client, published.diagnostics)
      end
    end,
  }
  config.commands = {
    [edit_command] = function(command, context)
      local change, client = command.arguments[1], vim.lsp.get_client_by_id(context.client_id)
      local is_attached = client and client.attached_buffers[buf]
      if is_attached and change.textDocument.version >= vim.lsp.util.buf_versions[buf] then
        vim.lsp.util.apply_text_edits(change.edits, buf, client.offset_encoding)
      else
        vim.notify('Spellwright: the text has changed; ask again', vim.log.levels.ERROR)
      end
    end,
  }
end

--- Ends such a server when its buffer leaves it.
---@param group integer
function M.setup(group)
  vim.api.nvim_create_autocmd({ 'LspDetach', 'BufUnload' }, {
    group = group,
    callback = vim.schedule_wrap(function()
      for _, client in ipairs(vim.lsp.get_clients({ _uninitialized = true })) do
        if client.config.unnamed_buf and not client.attached_buffers[client.config.unnamed_buf] then
          client:stop()
        end
      end
    end),
  })
end

return M
