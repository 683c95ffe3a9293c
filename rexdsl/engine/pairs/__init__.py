"""Name-value pairs, known to the spec or not: REX (Lima, 2016) and what mends its failures."""
