domain r3_tags "R3: the most items among lists with two images, by simple matching (CS+DG)"
extends products
list { prefer most items with images; cards match tags }
