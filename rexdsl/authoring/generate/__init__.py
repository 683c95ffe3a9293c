"""Entities and pages made up from a spec alone."""
