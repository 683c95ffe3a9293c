# The thesis has no detectors for cars. These five follow the manner of its Table 3.1.
use common: distance_units

base attribute year: integer { label pt "ano"; max_length 30 }
base attribute mileage: quantity in distance_units { label pt "quilometragem" | "km"; max_length 30 }
base attribute color: text { label pt "cor"; max_length 30 }
base attribute fuel: text { label pt "combustível"; max_length 30 }
base attribute doors: integer { label pt "porta*"; max_length 30 }
