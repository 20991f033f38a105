"""The subcommands of `larp`, each a module with a `command`."""
