domain r2_r3_tags "R2+R3: the lists of both rules, by simple matching (CS+DG)"
extends products
list { prefer most images, most items with images; cards match tags }
