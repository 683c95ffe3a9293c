domain r1_tree "R1: the list with the most items, by tree matching (CA)"
extends products
list { prefer most items; cards match tree }
