-- Edits a copy of isa/ through Neovim's own commands, as a user would. `.ci/editor` runs it.

---@param what string
---@param holds fun(): any
local function wait_for(what, holds)
  assert(vim.wait(120000, holds, 20), "gave up waiting for " .. what)
end

---@param buffer integer
---@return string
local function text(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, true), "\n")
end

---@param pattern string
local function go_to(pattern)
  assert(vim.fn.search(pattern, "cw") > 0, "there is no " .. pattern)
end

local function run()
  -- A part of a description, whose root is not open.
  vim.cmd("edit isa/riscv/formats.isa")
  local formats = vim.api.nvim_get_current_buf()
  go_to([[{\zsrs1}]])
  vim.cmd("normal! lrz")
  wait_for("a message", function() return #vim.diagnostic.get(formats) > 0 end)
  local message = vim.diagnostic.get(formats)[1]
  assert(message.message:find("there is no `rz1` here", 1, true), message.message)
  assert(message.lnum + 1 == vim.fn.line(".") and message.col + 2 == vim.fn.col("."), "the message is misplaced")
  vim.cmd("normal! rs")
  wait_for("the message to go", function() return #vim.diagnostic.get(formats) == 0 end)

  vim.cmd("edit isa/riscv.isa")
  local root = vim.api.nvim_get_current_buf()
  wait_for("the server", function() return vim.lsp.buf_is_attached(root, 1) end)
  go_to([[=> addi  *| \zsI\>]])
  vim.lsp.buf.definition()
  wait_for("a definition", function() return vim.api.nvim_get_current_buf() == formats end)
  assert(vim.fn.getline("."):match("^format I "), vim.fn.getline("."))

  vim.lsp.buf.hover()
  wait_for("a hover", function() return #vim.api.nvim_list_wins() == 2 end)
  local hover = text(vim.api.nvim_win_get_buf(vim.api.nvim_list_wins()[2]))
  assert(hover:match("│31 +20│19 15│14 +12│11 +7│6 +0│"), hover)

  vim.lsp.buf.rename("Immediate")
  wait_for("a rename", function() return text(root):match("=> addi +| Immediate ") end)
  assert(text(formats):match("\nformat Immediate "), "the definition has its old name")
  vim.cmd("wall")
end

local passed, failure = pcall(run)
if not passed then
  io.stderr:write("\neditor: " .. tostring(failure) .. "\n")
end
vim.cmd(passed and "qall!" or "cquit")
