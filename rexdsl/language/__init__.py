"""Spec text to a checked Ruleset."""
