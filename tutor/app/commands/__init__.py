"""The subcommands of `euchre-tutor`: one module each."""
