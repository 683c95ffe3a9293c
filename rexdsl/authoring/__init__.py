"""Tools for the author of a spec: test, explain, evaluate, start and grow it."""
