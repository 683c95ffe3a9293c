"""Measuring a spec against labelled pages."""
