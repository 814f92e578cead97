"""The HTTP service and the `nounwise` command."""
