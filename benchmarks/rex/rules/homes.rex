# The five detectors of the REX thesis, Table 3.1, with their length limits.
use common: area_units

base attribute area: quantity in area_units { label pt "área*"; max_length 30 }
base attribute bathrooms: integer { label pt "banheiro*"; max_length 30 }
base attribute condo_fee: money { label pt "condomínio*"; max_length 50 }
base attribute bedrooms: integer { label pt "quarto*" | "dorm*"; max_length 30 }
base attribute parking: integer { label pt "vaga*" | "garagem"; max_length 30 }
