"""The `shootouts` command."""
