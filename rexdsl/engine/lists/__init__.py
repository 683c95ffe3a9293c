"""Repeated groups of siblings, and which of them is the page's main list."""
