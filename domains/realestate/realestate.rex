domain realestate "Homes for sale or rent"

use common: title, price, description, image, location, area_units, land_units

entity {
  markup "RealEstateListing" | "Residence" | "SingleFamilyResidence" | "House" | "Apartment" | "Accommodation" | "ApartmentComplex"
  cue en "letting type" | "floor plan" | "floorplan" | "estate agent" | "book a viewing" | "arrange a viewing" | "request a tour" | "furnishing" | "house share"
    | pt "imóvel" | "CRECI" | es "inmueble" | de "Energieausweis" | "Exposé" | fr "DPE" | "diagnostic*"
}

list { cards min_fit 0.8 }

skip section en "nearby homes" | "nearby properties" | "other properties" | "featured properties" | "price history" | "tax history" | "recently sold"
              | "mortgage calculator" | "payment calculator" | "nearby schools"
           | pt "outros imóveis" | "mais imóveis" | "imóveis em destaque" | es "otros inmuebles" | de "weitere Immobilien" | "weitere Objekte" | fr "autres biens"

attribute price {
  label en "rent" | "monthly rent" | "rental price" | "price guide" | "offers in the region of" | "guide price" | "offers over" | "offers in excess of" | "listing price" | "list price"
      | pt "aluguel" | "locação" | "venda" | "valor de venda" | "valor do imóvel" | "valor do aluguel" | "valor da locação" | "valor de locação" | "preço de venda" | "valor da venda" | "renda"
      | es "alquiler" | "venta" | de "Kaufpreis" | "Kaltmiete" | "Nettokaltmiete" | "Miete" | fr "loyer" | "prix de vente" | it "affitto" | nl "vraagprijs" | "huurprijs"
  weak label de "Warmmiete" | "Gesamtmiete"
  except "m²" | "sqft" | "sq ft" | en "per area" | "average" | "median" | pt "médio" | "total" | "pacote" | de "Stellplatz" | "Garage"
  example "£250,000 Under offer" -> 250000
  example "List Price: $210,000" -> 210000
  prefer after en "offers over"
  avoid after en "mortgage" | "payment" | "assessment" | pt "total" | "pacote" | "seguro" | de "Nebenkosten" | "Heizkosten" | "Kaution" | "Provision"
            | fr "dépôt de garantie" | "honoraires"
  example "£1,250 pcm" -> 1250 GBP
  example "₹ 6.7 Cr" -> 67000000
  example pt "R$ 587 mil" -> 587000 BRL
}

base attribute bedrooms: integer 0..50 {
  label en "bed" | "beds" | "bedroom*" | "bd" | "bds" | "bdrm*" | "br" | "BHK" | "double bedroom*"
      | pt "quarto" | "quartos" | "dorm*" | "qto" | "qtos" | "qts" | es "habitacion*" | "hab" | "habs" | "dormitorio*" | "recámara*" | "alcoba*"
      | de "Schlafzimmer" | fr "chambres à coucher" | "chambre" | "chambres" | "ch" | it "camere da letto" | "camere" | nl "slaapkamer*"
  except en "main level" | "master" | "size" | "dimensions" | pt "empregada" | "de serviço"
  pattern pt /\bT(\d)\b/
  icon "bed" | "beds" | "bedroom*" | "quarto*" | "dorm*" | "cama"
  hint "bed" | "beds" | "bedroom*" | "quarto*" | "dorm*"
  markup "numberOfBedrooms" | "bedrooms" | "beds"

  example pt "3 quartos sendo 1 suíte" -> 3
  example pt "Moradia T4" -> 4
  example "Bedrooms: 4" -> 4
  example "Two bedroom" -> 2
  reject "Bedroom 1: 12 m²"
}

base attribute bathrooms: number 0..50 {
  label en "bath" | "baths" | "bathroom*" | "ba" | "bth" | pt "banheiro*" | "banho" | "banhos" | "banh" | "casa de banho" | "casas de banho" | "bwc" | "banheiros sociais" | "wcb"
      | es "baño" | "baños" | de "Badezimmer" | "Bäder" | "Bad" | fr "salle de bain*" | "salles de bain*" | "sdb" | it "bagni" | "bagno" | nl "badkamer*"
  weak label en "full bath*" | pt "wc" | "wcs" | fr "salle d'eau" | "salles d'eau"
  except en "half" | "1/2" | "partial" | "main level" | pt "empregada" | "de serviço"
  icon "bath" | "baths" | "bathroom*" | "bathtub" | "shower" | "banheiro*" | "toilet" | "wc"
  hint "bath" | "baths" | "bathroom*" | "banheiro*"
  markup "numberOfBathroomsTotal" | "numberOfBathrooms" | "bathrooms" | "baths"

  example "2.5 baths" -> 2.5
  example fr "2 salles de bains" -> 2
}

base attribute suites: integer 0..50 {
  label pt "suíte" | "suítes" | en "en suites" | "ensuites"
  icon "suite" | "suites"
  hint "suite" | "suites"
  never /^[1-9]\d/
  example pt "01 Suíte(s)" -> 1

  example pt "Sendo 1 suíte" -> 1
  reject "Suite 200"
}

base attribute parking: integer 0..100 {
  label en "parking" | "parking space*" | "garage" | "garages" | "garage space*" | "car space*" | "car garage" | "carport*" | "car parks" | "covered parking" | "garage capacity"
      | pt "vaga" | "vagas" | "garagem" | "garagens" | "vaga de garagem" | "vagas de garagem" | "vagas na garagem" | "vgs" | "vg" | "lugares de garagem" | "lugar de garagem" | "estacionamento*"
      | es "cochera*" | "coch" | "garaje*" | "plaza de garaje" | "plazas de garaje" | "parqueadero*" | "estacionamiento*"
      | de "Stellplatz" | "Stellplätze" | "Garagen" | "Tiefgaragenstellpl*" | "Parkplätze" | fr "places de parking" | "parkings" | "stationnement*" | it "posti auto"
  icon "car" | "cars" | "garage" | "parking" | "vaga*" | "garagem" | "carro"
  hint "parking" | "garage*" | "vaga*"
  markup "parkingSpaces" | "parking"

  example pt "Vagas na garagem: 2" -> 2
}

base attribute area: quantity in area_units 5..100000 {
  label en "area" | "living area" | "floor area" | "size" | "living space" | "internal area" | "interior size" | "built" | "built up area" | "carpet area" | "super area"
         | "super built up area" | "square footage" | "square feet" | "sqft" | "sq ft" | "sf" | "sqm" | "floor space" | "building size" | "home size" | "finished area" | "interior area" | "covered area" | "total interior livable area" | "gross internal area"
      | pt "área útil" | "área privativa" | "área construída" | "área" | "área privada" | "área interna" | "área edificada" | "construção" | "metragem" | "tamanho" | "m²" | "útil" | "privativa" | "privativos"
      | es "superficie" | "superficie construida" | "superficie útil" | "superficie cubierta" | "sup cubierta" | "construidos" | "cubiertos" | "cub" | "cubierta" | "construcción" | "área construida"
      | de "Wohnfläche" | "Fläche" | "Größe" | "Zimmergröße" | "Quadratmeter" | fr "surface" | "surface habitable" | "surface Carrez" | "superficie" | "aire habitable" | pl "powierzchnia" | it "superficie" | nl "woonoppervlak*"
  weak label en "total area" | pt "área total" | "área bruta" | es "superficie total" | "sup total" | "tot" | "totales" | de "Nutzfläche" | "Gesamtfläche"
  except en "price" | "per" | "lot" | "basement" | "below" | "garage" | "balcony" | "terrace" | "garden" | pt "preço" | "valor" | "comum" | "lazer" | "terreno"
       | es "precio" | "terraza" | de "Preis" | "Balkon" | "Terrasse" | "Garten" | fr "prix" | "jardin" | "séjour" | "balcon"
  assume m2 pt; assume m2 es; assume m2 de; assume m2 fr
  icon "area" | "ruler" | "size" | "expand" | "surface" | "sqft" | "metragem"
  hint "area" | "surface" | "sqft" | "metragem"
  markup "floorSize" | "livingArea" | "usableArea"

  example pt "Área útil: 52,5 m²" -> 52.5 m2
  example "1,400 sqft" -> 1400 sqft
  example de "Wohnfläche ca. 80 m²" -> 80 m2
}

base attribute lot_area: quantity in land_units 0.01.. {
  label en "lot" | "lot size" | "lot area" | "land" | "land area" | "land size" | "plot" | "plot size" | "plot area" | "lot dimensions"
      | pt "terreno" | "área do terreno" | "área terreno" | "área total do terreno" | "lote" | "área do lote"
      | es "parcela" | "superficie del terreno" | "superficie parcela" | de "Grundstück*" | fr "terrain" | "surface du terrain" | "surface terrain"
  pattern /\b\d[\d.,]* ?(?:ha|hectares?|acres?)\b/i
  avoid unlabelled
  markup "lotSize"

  example "Lot size: 0.33 acres" -> 0.33 acre
}

base attribute rooms: number 1..100 {
  label en "rooms" | pt "cômodos" | "divisões" | "assoalhadas" | es "ambientes" | "amb" | de "Zimmer" | "Zi" | "Räume" | "Zimmeranzahl" | fr "pièce" | "pièces" | it "locali"
  pattern fr /\b[TF](\d)\b/
  except pt "ambientes"

  example de "3,5 Zimmer" -> 3.5
}

base attribute condo_fee: money 0..100000 {
  label en "HOA" | "HOA fee*" | "HOA dues" | "condo fee*" | "association fee*" | "service charge*" | "maintenance fee*" | "maint" | "common charges" | "strata fee*"
      | pt "condomínio" | "cond" | "valor do condomínio" | "valor condomínio" | "taxa de condomínio"
      | es "expensas" | "gastos de comunidad" | "gastos comunes" | "comunidad" | "administración" | de "Hausgeld" | "Wohngeld"
      | fr "charges de copropriété" | "frais de copropriété" | "frais de condo" | it "spese condominiali" | "spese condominio"
  except pt "aluguel" | "casa"
  hint "condo fee" | "condominio" | "condominium" | "hoa"
  markup "condoFee" | "monthlyHoaFee"

  example pt "Condomínio: R$ 480" -> 480 BRL
  reject pt "Condomínio: Não informado"
}

base attribute property_tax: money 0..1000000 {
  label en "property tax*" | "taxes" | "annual tax*" | "tax amount" | "real estate tax*" | "municipal tax*" | pt "IPTU" | "valor do IPTU" | "valor IPTU" | "IMI"
      | es "IBI" | "ABL" | "predial" | "contribuciones" | de "Grundsteuer" | fr "taxe foncière" | "taxes municipales"
  hint "iptu"

  example pt "IPTU R$ 114,63" -> 114.63 BRL
}

base attribute floor: integer -5..200 {
  label en "floor" | "floor number" | "floor level" | pt "andar" | es "planta" | de "Etage" | "Geschoss" | "Stockwerk" | fr "étage" | it "piano"
  except en "total" | "area" | "plan" | pt "por"

  example "5th floor" -> 5
}

base attribute deposit: money 0.. {
  label en "deposit" | "security deposit" | pt "caução" | es "fianza" | "depósito" | de "Kaution" | fr "dépôt de garantie"
  except en "mortgage"
}

base attribute utilities: money 0..100000 {
  label en "bills" | "utilities" | de "Nebenkosten" | "Betriebskosten" | fr "charges" | "provision pour charges" | nl "servicekosten"
  except fr "comprises"
}

attribute year_built: integer 1000..2100 {
  label en "year built" | "built in" | "year of construction" | pt "ano de construção" | "construído em" | es "construido en" | "año de construcción"
      | de "Baujahr" | fr "année de construction" | "construit en" | nl "bouwjaar"
  markup "yearBuilt"

  example "Built in 1998" -> 1998
}

attribute orientation: text {
  label en "orientation" | "facing" | pt "orientação" | "posição solar" | es "orientación" | de "Ausrichtung" | fr "exposition"
  max_length 40
}

base attribute tenure: text {
  label en "tenure" | "ownership" | "property ownership"
  max_length 40
}

attribute location {
  # A street with its number and town, or a town with its postal code.
  pattern en /\b\d+[A-Z]?(?:-\d+)? (?:[\w.']+ ){1,4}(?i:st|street|rd|road|ave|avenue|dr|drive|ln|lane|blvd|boulevard|ct|court|way|pl|place|cir|circle|ter|terrace|pkwy|hwy|trl|trail)\b[^$|]{0,60}/
  pattern en /^(?:[\w.' -]+, ){1,4}(?:[\w ]+ )?[A-Z]{1,2}\d[A-Z\d]?(?: \d[A-Z]{2})?$/
  pattern pt /\b(?:Rua|R\.|Avenida|Av\.|Alameda|Travessa|Estrada|Rodovia|Praça) [A-ZÀ-Ú\d][^$|]{3,100}?(?=,? (?:por|com|à venda)\b|$| \|)/
  pattern pt /\b(?:[A-ZÀ-Ú][\w']+(?: \w[\w']+){0,3}(?:, | [-–] )){1,2}[A-ZÀ-Ú][\w']+(?: \w[\w']+){0,3}(?: ?[-–,\/] ?)[A-Z]{2}$/
  pattern de /(?:[A-ZÄÖÜ][\w.-]+ \d{1,3}\w?, )?\b\d{5} [A-ZÄÖÜ][a-zäöüß]+(?:[ \/-]+[A-ZÄÖÜ][a-zäöüß]+){0,2}/
  pattern /\b[A-ZÉ][\w'-]+(?: [\w'-]+){0,2} \(\d{5}\)/
  # A line that holds nothing but the names of two or three places.
  pattern /^[A-ZÀ-Ú][a-zà-ÿ]+(?:(?: d[aeo]s?)?[ -][A-ZÀ-Ú][a-zà-ÿ]+){0,3}(?:, [A-ZÀ-Ú][a-zà-ÿ]+(?:(?: d[aeo]s?)?[ -][A-ZÀ-Ú][a-zà-ÿ]+){0,3}){1,2}(?=$| [-–] )/
  avoid headline
  # The place that a headline names.
  pattern /\b(?:in|at|em|no|na|en|à) ((?:[A-ZÀ-Ú][\w'.]+)(?:(?:,? | [-\/] |-)(?:d[aeo]s? |del |la )?[A-ZÀ-Ú][\w'.]+){0,7})/
  never /\b(?:bed|beds|bedrooms?|sale|rent|let|apartments?|quartos?|dorm\w*|vend[ae]|alug\w+|apartamentos?|im[óo]ve(?:l|is)|venta|alquiler|\w*zimmer|kauf\w*|miete\w*|wohnung|pièces?|vente)\b/i

  example "<h1>House for sale in Maple Grove, Leeds</h1>" -> "Maple Grove, Leeds"
}

attribute deal: enum {
  option sale en "for sale" | "sale" | "to buy" | "asking price" | "guide price" | "offers over" | "list price" | "freehold" | pt "venda" | "vende" | "vendo" | "comprar"
            | es "venta" | "en venta" | de "Kauf" | "kaufen" | "Kaufpreis" | "verkaufen" | "Eigentumswohnung" | fr "vente" | "à vendre" | "achat" | it "vendita" | nl "te koop" | "vraagprijs" | "kosten koper" | pl "sprzedaż"
  option rent en "for rent" | "to rent" | "to let" | "rent" | "rental" | "pcm" | "per week" | "letting type" | "for lease"
            | pt "aluguel" | "alugar" | "aluga" | "alugo" | "locação" | "arrendar" | "arrendamento" | "arrenda" | es "alquiler" | "alquila" | "arriendo" | "en renta"
            | de "Miete" | "mieten" | "Kaltmiete" | "Warmmiete" | "Gesamtmiete" | "vermieten" | "Mietwohnung" | fr "location" | "à louer" | "loyer" | it "affitto" | nl "te huur" | "huurprijs" | pl "wynajem"
  label en "operation" | "transaction" | "listing type" | pt "finalidade" | "transação" | "negócio" | "operação" | es "operación" | "tipo de operación"
  # In these currencies, a lone amount of six figures or more is a sale price.
  pattern /^(?:R\$|US\$|£|€) ?[1-9]\d{2}[.,]\d{3}(?:[.,]00)?$|^(?:R\$|US\$|£|€) ?\d{1,3}(?:[.,]\d{3}){2}(?:[.,]00)?$/ -> sale
  pattern /^(?:[1-9]\d{2}|\d{1,2}[. ]\d{3})[. ]\d{3}(?:,00|,-)? ?€$/ -> sale
  pattern en /^\$(?:[1-9]\d{2}|\d{1,2},\d{3}),\d{3}$/ -> sale
  pattern en /\d ?(?:pcm|pw|per week)\b/ -> rent
  markup "businessFunction" | "transactionType" | "listingType"

  example "<h1>2 bed flat to rent</h1>" -> rent
  example fr "<h1>Maison à vendre</h1>" -> sale
}

base attribute property_type: enum {
  option apartment en "apartment" | "apartments" | "flat" | "flats" | "condominium" | "condo" | "penthouse" | "maisonette" | "studio" | pt "apartamento" | "apartamentos" | "apto" | "cobertura" | "kitnet" | "quitinete"
                 | es "piso" | "departamento" | "ático" | de "Wohnung" | "Etagenwohnung" | "Eigentumswohnung" | "Dachgeschosswohnung" | fr "appartement"
  option house en "house" | "houses" | "home for sale" | "homes for sale" | "detached" | "terraced" | "bungalow" | "cottage" | "villa" | "townhouse" | "single family" | pt "casa" | "casas" | "sobrado" | "residência" | "moradia"
             | es "chalet" | "adosado" | de "Haus" | "Häuser" | "Wohnungen" | "Maisonette" | "Penthouse" | "Einfamilienhaus" | "Mehrfamilienhaus" | "Reihenhaus" | "Doppelhaushälfte" | fr "maison" | "pavillon"
  option farm en "farm" | "ranch" | pt "fazenda" | "sítio" | "chácara" | es "finca" | de "Bauernhof" | fr "ferme"
  option commercial en "office" | "commercial" | "warehouse" | pt "sala comercial" | "loja" | "galpão" | es "local comercial" | "oficina" | de "Büro" | fr "bureau" | "local commercial"
  option land en "building plot" | "vacant land" | "land for sale" | pt "terreno à venda" | "lote à venda" | es "solar" | de "Baugrundstück" | fr "terrain à bâtir"
  label en "property type" | "type" | "home type" | pt "tipo" | "tipo de imóvel" | "tipo do imóvel" | es "tipo de propiedad" | "tipo de inmueble"
      | de "Typ" | "Objektart" | "Objekttyp" | "Wohnungstyp" | "Haustyp" | fr "type de bien"
  except pt "casa de banho"
}

attribute status: enum {
  option under_offer en "under offer" | "sold stc" | "sold subject to contract" | "sale agreed" | "let agreed" | "under contract" | "sale pending"
                   | pt "reservado" | de "reserviert" | fr "sous compromis" | "sous offre"
  option sold en "sold" | pt "vendido" | "vendida" | de "verkauft" | fr "vendu"
  option let  pt "alugado" | es "alquilado" | fr "loué"
  label en "status" | pt "situação" | fr "statut"
  except en "last sold" | "sold price*" | "sold house*" | "sold on" | "sold in" | "sold for"
}

attribute reference: text {
  label en "ref" | "reference" | "property ref*" | "listing id" | "property id" | "MLS" | "MLS #" | "MLS id" | "web id" | "listing number" | "listing reference" | "post id" | "PID"
      | pt "referência" | "código" | "cód" | "código do imóvel" | "cód do imóvel" | "código do anúncio" | "cód anúncio" | "id do anúncio" | "referência do anúncio"
      | es "referencia" | "código del aviso" | "código de ficha" | "referencia del anuncio" | de "Objektnummer" | "Objekt-Nr" | "Objekt-ID" | "Anzeigen-ID" | "Anzeigennummer" | "Online-ID" | "Referenznummer"
      | fr "réf" | "référence" | "identifiant" | "réf annonce" | "référence annonce" | "référence du bien" | it "riferimento" | "rif"
  weak label "id"
  except "postal" | "zip" | pt "ponto"
  match /^[#:.\s]*([A-Za-z_-]*\d(?:[\w\/.|-]*\w)?(?: \d+)*)/
  hint "reference" | "ref" | "referencia" | "codigo" | "listing id" | "property id"
  markup "sku" | "identifier" | "productID" | "listingId"
  prefer address

  example "Ref: AB-1234" -> "AB-1234"
}

attribute latitude: number -90..90 {
  markup "geo.latitude" | "latitude" | "location.geo.latitude" | "place:location:latitude" | "og:latitude"
}

attribute longitude: number -180..180 {
  markup "geo.longitude" | "longitude" | "location.geo.longitude" | "place:location:longitude" | "og:longitude"
}
