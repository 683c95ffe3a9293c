domain r1_tags "R1: the list with the most items, by simple matching (CS+DG)"
extends products
list { prefer most items; cards match tags }
