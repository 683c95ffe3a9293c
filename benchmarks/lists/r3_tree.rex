domain r3_tree "R3: the most items among lists with two images, by tree matching (CA)"
extends products
list { prefer most items with images; cards match tree }
