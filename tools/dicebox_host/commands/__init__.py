"""One module for each subcommand. Each defines `command`."""
