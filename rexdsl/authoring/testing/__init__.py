"""The checks that `rexdsl test` and the pytest plugin run."""
