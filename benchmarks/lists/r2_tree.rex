domain r2_tree "R2: the list with the most images, by tree matching (CA)"
extends products
list { prefer most images; cards match tree }
