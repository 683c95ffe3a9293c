domain r2_tags "R2: the list with the most images, by simple matching (CS+DG)"
extends products
list { prefer most images; cards match tags }
