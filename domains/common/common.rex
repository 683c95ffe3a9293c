# What domains share. Every spec gets the vocabulary of the three imports below;
# attributes and units come on request, as in `use common: title, price`.
domain common "Shared attributes, units and vocabulary"

use words
use boilerplate
use money

units area_units {
  m2   = 1          "m²" | "mt²" | "mts²" | "sqm" | "sq m" | "sq mt" | "sq mtr" | "sq metres" | "sq meters" | "square metres" | "square meters"
                  | "metros quadrados" | "metros cuadrados" | "qm" | "Quadratmeter" | "mètres carrés" | "mq"
  sqft = 0.09290304 "sq ft" | "ft²" | "sf" | "square feet" | "square foot" | "sq feet" | "square ft" | "pi²" | "pieds carrés"
}

units land_units {
  m2   = 1            "m²" | "mt²" | "sqm" | "sq m" | "square metres" | "square meters" | "qm" | "mq"
  sqft = 0.09290304   "sq ft" | "ft²" | "sf" | "square feet" | "square foot"
  sqyd = 0.83612736   "sq yd" | "sq yds" | "sq yards" | "square yards"
  acre = 4046.8564224 "acre" | "acres" | "ac"
  ha   = 10000        "ha" | "hectare" | "hectares" | "hectáreas" | "Hektar"
}

units distance_units {
  km = 1        "km" | "kms" | "kilometres" | "kilometers" | "quilômetros" | "kilómetros" | "Kilometer" | "kilomètres"
  mi = 1.609344 "mi" | "mile" | "miles" | "mls" | "milhas" | "millas" | "Meilen"
}

units weight_units {
  kg = 1              "kg" | "kgs" | "kilograms" | "kilos"
  g  = 0.001          "g" | "grams" | "gramas" | "gramos" | "Gramm" | "grammes"
  lb = 0.45359237     "lb" | "lbs" | "pound" | "pounds"
  oz = 0.028349523125 "oz" | "ounce" | "ounces"
}

units duration_units {
  min = 1  "min" | "m" | "mins" | "minute" | "minutes" | "minutos" | "Minuten"
  h   = 60 "h" | "hr" | "hrs" | "hour" | "hours" | "hora" | "horas" | "Std" | "Stunde" | "Stunden" | "heure" | "heures"
}

attribute title: text {
  prefer headline
  hint "title" | "name" | "titulo" | "nome" | "titel" | "titre" | "headline" | "heading"
  max_length 250
}

attribute price: money 0.01.. {
  label en "price" | "our price" | "sale price" | "asking price" | "current price" | "your price" | "special price" | "cash price" | "now"
      | pt "preço" | "valor" | es "precio" | de "Preis" | fr "prix" | it "prezzo" | nl "prijs" | pl "cena"
      | sv "pris" | fi "hinta" | tr "fiyat" | ru "цена" | ja "販売価格" | ko "판매가" | zh "售價" | "特價" | "售价"
  hint "price" | "prices" | "pricing" | "preco" | "valor" | "precio" | "preis" | "prix" | "prezzo" | "prijs" | "cena"
  markup "price" | "lowPrice" | "product:price:amount" | "og:price:amount" | "product:sale_price:amount"
  max_length 80

  prefer prominent, near title
  prefer after en "now" | "only" | "sale" | pt "por" | es "ahora" | de "jetzt" | "nur" | fr "maintenant"
  prefer hint "current" | "final" | "now" | "special" | "actual" | "main" | "our price" | "sale price" | "sales" | "new price"

  avoid struck
  avoid hint "old" | "was" | "compare" | "original" | "rrp" | "msrp" | "list price" | "previous" | "before" | "crossed" | "saving*" | "save"
           | "shipping" | "delivery" | "installment*" | "instalment*" | "parcel*" | "finance" | "unit price" | "per unit" | "antigo" | "promo bar"
  avoid after en "was" | "save" | "saving*" | "you save" | "rrp" | "msrp" | "srp" | "list price" | "compare at" | "compared at" | "originally" | "orig"
               | "original price" | "reg" | "retail" | "previous*" | "reduced by" | "shipping" | "delivery" | "postage" | "orders over" | "orders of"
               | "over" | "under" | "up to" | "above" | "below" | "spend" | "deposit" | "fee" | "payments of" | "installments of" | "as low as" | "worth"
               | "est" | "estimate*" | "approx*" | "subtotal" | "rebate" | "coupon" | "discount" | "valued at" | "price per" | "price/"
            | pt "x de" | "x" | "vezes de" | "parcelas de" | "economize" | "economia de" | "desconto de" | "frete" | "acima de" | "até" | "entrada" | "antes"
            | es "cuotas de" | "cuotas sin interés de" | "ahorra*" | "envío" | "hasta"
            | de "statt" | "UVP" | "sparen" | "Versand*" | "bis" | "vorher" | "Preis/" | "Preis pro"
            | fr "au lieu de" | "économisez" | "livraison" | "dès" | "jusqu'à" | "prix conseillé" | "prix au"
            | it "risparmi*" | "invece di" | "spedizione" | "prezzo di listino" | "sconto" | nl "adviesprijs" | "bespaar"
            | ja "定価" | "参考価格" | ko "정가" | "소비자가" | zh "定價" | "原價" | "市價" | "建議售價" | "原价"
  avoid before en "off" | "/sq" | "/sqft" | "/sqm" | "/ft" | "per sq" | "per sqft" | "per sqm" | "per square" | "psf" | "/m" | "per m" | "/kg" | "/oz" | "/l"
                | "/count" | "/ea" | "/fl" | "/lb" | "/100" | "shipping" | "delivery" | "postage" | "deposit" | "discount" | "rebate" | "cashback" | "cash back"
                | "gift card" | "or more" | "and up" | "and under" | "road tax" | "tax" | "admin fee" | "savings" | "value" | "coupon" | "credit"
                | "price drop" | "price cut" | "below market" | "under market" | "down payment"
             | pt "por" | "de desconto" | "de entrada" | "por m" | "sem juros" | es "de descuento" | de "Rabatt" | "Versand*" | "pro m" | fr "de réduction" | "le m"

  example "$250,000" -> 250000
  example pt "R$ 1.199,00" -> 1199 BRL
  example de "249.000,- €" -> 249000 EUR
  example "Was £8,000 Now £6,400" -> 6400 GBP
  reject "Save $1,600"
  reject "$273/sqft"
}

attribute description: text {
  label en "description" | pt "descrição" | es "descripción" | de "Beschreibung" | "Objektbeschreibung"
  hint "description" | "descricao" | "descripcion" | "beschreibung"
  markup "description" | "og:description"
  prefer long
  max_length 10000
}

attribute image: url {
  markup "image" | "og:image" | "twitter:image"
  prefer picture
}

attribute location: text {
  label en "location" | "address" | "located in" | pt "localização" | "endereço" | "bairro" | "morada" | es "ubicación" | "dirección" | "barrio"
      | de "Adresse" | "Standort" | "Ort" | "Stadtteil" | fr "adresse" | "localisation" | "quartier" | it "indirizzo" | nl "adres"
  weak label en "city" | "town" | "neighbourhood" | "neighborhood" | "suburb" | "locality" | pt "cidade" | "município" | "concelho" | "freguesia"
           | es "ciudad" | "localidad" | "municipio" | de "Stadt" | fr "ville" | "commune"
  except en "email" | "e-mail" | "web" | "ip"
  hint "address" | "addr" | "location" | "locality" | "endereco" | "localizacao" | "bairro" | "ubicacion" | "direccion" | "adresse" | "neighborhood"
  markup "address" | "location.address" | "jobLocation.address" | "location" | "og:street_address" | "og:locality"
  pattern en /^[^$|:]{3,80}, [A-Z]{2},? \d{5}\b/
  prefer near title, wrapped
  avoid hint "agent" | "agency" | "broker" | "office" | "branch" | "contact" | "footer" | "realtor" | "anunciante" | "imobiliaria" | "provider"
  never /[$€£²@?!]|^\W*\d{1,3}\W*$|\d{7}|\d{3}\D\d{3,4}\D\d{4}|^\w{1,3}\W+\d+$|https?:|www\./
  never /^(?:view|see|show|get|ver|voir|open|use|enter|select|change|map|mapa|karte|carte|location|localiza\w+|address|adresse|lage)\b/i
  max_length 140
}
