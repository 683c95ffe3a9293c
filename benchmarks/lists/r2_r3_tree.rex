domain r2_r3_tree "R2+R3: the lists of both rules, by tree matching (CA)"
extends products
list { prefer most images, most items with images; cards match tree }
