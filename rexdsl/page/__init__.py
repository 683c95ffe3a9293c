"""Bytes to a tree, and the tree to the one view that the engine reads."""
