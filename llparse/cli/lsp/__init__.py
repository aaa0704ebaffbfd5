"""`llparse lsp`: the language server. Only this folder imports pygls and lsprotocol."""
