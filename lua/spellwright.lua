-- Plugin managers put the repository's root on 'runtimepath'. The plugin is in editors/neovim.
local root = vim.fs.dirname(vim.fs.dirname(debug.getinfo(1, 'S').source:sub(2)))
local plugin = vim.fs.joinpath(root, 'editors', 'neovim')
vim.opt.runtimepath:append(plugin)
return dofile(vim.fs.joinpath(plugin, 'lua', 'spellwright', 'init.lua'))
