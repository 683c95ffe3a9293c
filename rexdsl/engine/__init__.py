"""Ruleset and page to records, with no input, output or global state."""
