-- Starts `isa lsp` for .isa files, in Neovim 0.7 or later.

local client

vim.api.nvim_create_autocmd({ "BufRead", "BufNewFile" }, {
  pattern = "*.isa",
  callback = function(event)
    vim.bo[event.buf].filetype = "isa"
    vim.bo[event.buf].commentstring = "// %s"
    local config = { name = "isa", cmd = { "isa", "lsp" }, root_dir = vim.fn.getcwd() }
    if vim.lsp.start then
      vim.lsp.start(config, { bufnr = event.buf })
    else
      client = client or vim.lsp.start_client(config)
      vim.lsp.buf_attach_client(event.buf, client)
    end
  end,
})
