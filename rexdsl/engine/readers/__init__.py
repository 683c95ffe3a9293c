"""Readers emit candidates with named evidence. They never choose."""
