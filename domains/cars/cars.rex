domain cars "New and used cars"

use common: title, price, description, image, location, distance_units

units power_units {
  kW = 1      "kW"
  hp = 0.7457 "hp" | "bhp"
  PS = 0.7355 "PS" | "cv" | "ch" | "pk"
}

entity {
  markup "Car" | "Vehicle" | "MotorizedVehicle"
  cue en "test drive" | "part exchange" | "MOT" | "mpg" | "hwy" | pt "veículo" | "FIPE" | es "vehículo" | de "Fahrzeug*" | fr "véhicule"
  min_fit 2.5
}

list { cards min_fit 1.2 }

skip section en "other vehicles" | "other cars" | "featured vehicles" | "featured cars" | "competitors" | "finance example" | "representative example"
           | pt "outros veículos" | "outros carros" | "mais veículos" | "mais ofertas" | "veículos em destaque" | de "weitere Fahrzeuge" | fr "autres véhicules"

attribute price {
  label en "internet price" | "sale price" | pt "por apenas" | es "precio al contado" | de "Kaufpreis" | "Barpreis"
  weak label en "MSRP" | "starting MSRP" | "base MSRP" | "MSRP range" | "base price" | "price range" | "starting at" | "list price" | "retail price" | "suggested retail price"
              | "manufacturer suggested retail price"
  except pt "FIPE" | "médio" | "tabela" | "parcela*" | en "invoice"
  avoid periodic, hint "invoice"
  reject "$500 price drop"
  avoid after en "road tax" | "tax" | "finance" | "payment*" | "invoice" | pt "FIPE" | "tabela" | "IPVA" | de "Rate" | "Anzahlung"
  example "£7,495 or £159 per month" -> 7495 GBP
}

base attribute make: text {
  label en "make" | "manufacturer" | "brand" | pt "marca" | "fabricante" | "montadora" | de "Marke" | "Hersteller" | fr "marque" | nl "merk"
  known "Abarth" | "Acura" | "Alfa Romeo" | "Alpine" | "Aston Martin" | "Audi" | "Bentley" | "BMW" | "Bugatti" | "Buick" | "BYD" | "Cadillac" | "Chery" | "Chevrolet"
      | "Chrysler" | "Citroën" | "Cupra" | "Dacia" | "Daewoo" | "Daihatsu" | "Daimler" | "Datsun" | "Dodge" | "Ferrari" | "Fiat" | "Ford" | "Geely" | "Genesis" | "GM" | "GMC"
      | "GWM" | "Haval" | "Honda" | "Hummer" | "Hyundai" | "Infiniti" | "Isuzu" | "Iveco" | "JAC" | "Jaguar" | "Jeep" | "Kia" | "Lada" | "Lamborghini" | "Lancia"
      | "Land Rover" | "Lexus" | "Lifan" | "Lincoln" | "Lotus" | "Mahindra" | "Maruti" | "Maserati" | "Mazda" | "McLaren" | "Mercedes" | "Mercedes-Benz" | "Mercury"
      | "MG" | "Mini" | "Mitsubishi" | "Nissan" | "Oldsmobile" | "Opel" | "Peugeot" | "Plymouth" | "Polestar" | "Pontiac" | "Porsche" | "Proton" | "RAM" | "Renault"
      | "Rivian" | "Rolls-Royce" | "Rover" | "Saab" | "Saturn" | "Scion" | "Seat" | "Škoda" | "Smart" | "SsangYong" | "Subaru" | "Suzuki" | "Tata" | "Tesla" | "Toyota"
      | "Triumph" | "Troller" | "Vauxhall" | "Volkswagen" | "Volvo" | "VW"
      | "Agrale" | "Austin" | "Caterham" | "Chevy" | "DS" | "Effa" | "Gurgel" | "Holden" | "Jaecoo" | "Jinbei" | "LDV" | "Lucid" | "Lynk & Co" | "Maybach"
      | "NIO" | "Omoda" | "Scania" | "TVR" | "VinFast" | "Willys" | "XPeng" | "Zeekr"
  except "Range Rover"
  never /^(?:seat|smart|mini|ram|mg|gm)$/
  prefer headline
  markup "brand" | "manufacturer" | "make"
  max_length 30

  example "<h1>2016 Ford Focus Zetec</h1>" -> "Ford"
}

base attribute model: text {
  label en "model" | pt "modelo" | de "Modell" | fr "modèle"
  except en "year" | pt "ano" | es "año"
  markup "model"
  hint "model" | "modelo"
}

base attribute year: integer 1900..2040 {
  label en "year" | "model year" | "registered" | "first registered" | "first registration" | "registration date" | "reg date" | "year/reg" | "reg year" | "registration year" | "date of registration" | "year built" | "year of manufacture"
      | pt "ano" | "ano modelo" | "ano/modelo" | "ano do modelo" | "ano de fabricação" | "ano fabricação" | "ano fab" | "ano/mod" | "ano mod" | "ano fab/mod" | "fabricação" | "registo" | es "año" | "matriculación"
      | de "Erstzulassung" | "EZ" | "Baujahr" | fr "année" | "mise en circulation" | "année modèle" | it "anno" | "immatricolazione" | nl "bouwjaar"
  pattern /(?<![\d.,$£€-])\b((?:19[2-9]|20[0-3])\d)\b(?![.,]\d| ?(?i:cc|cm|km|kg|mi|mm|rpm))/
  except en "copyright" | "since" | "MOT" | "until" | pt "desde" | "IPVA" | de "HU" | "TÜV"
  icon "calendar" | "year" | "ano"
  hint "year" | "ano"
  markup "vehicleModelDate" | "modelDate" | "productionDate" | "dateVehicleFirstRegistered" | "year"

  example pt "Ano: 2014/2015" -> 2014
  example de "Erstzulassung 08/2022" -> 2022
}

base attribute mileage: quantity in distance_units 0..2000000 {
  label en "mileage" | "miles" | "odometer" | "kilometres" | "kilometers" | "km" | "kms" | pt "quilometragem" | "kilometragem" | "quilômetros" | "km rodados" | "rodados"
      | es "kilometraje" | "kilómetros" | de "Kilometerstand" | "Laufleistung" | fr "kilométrage" | it "chilometraggio" | "chilometri" | nl "km-stand" | "tellerstand"
  except en "range" | "warranty" | "away" | "within" | "annual" | "per" | "radius" | pt "autonomia" | "garantia" | "raio" | de "Reichweite" | "Umkreis" | nl "bereik" | "actieradius"
  avoid after "/"
  never /mpg/i
  assume mi en; assume km
  icon "mileage" | "odometer" | "tachometer" | "speedometer" | "gauge" | "road" | "km"
  hint "mileage" | "km" | "odometer" | "quilometragem"
  markup "mileageFromOdometer" | "mileage"

  example pt "68.500 km" -> 68500 km
  example "Mileage: 45k miles" -> 45000 mi
}

base attribute fuel: enum {
  option hybrid   en "hybrid" | "petrol/electric" | "electric hybrid" | "diesel/electric" | "PHEV" | pt "híbrido" | "gasolina e elétrico" | de "Elektro/Benzin" | "Elektro/Diesel" | fr "hybride" | it "ibrida"
  option flex     pt "flex" | "flexpower" | "totalflex" | "flexone" | "bicombustível" | "bi-combustível" | "gasolina e álcool" | "álcool e gasolina" | "gasolina/álcool"
                   | "álcool/gasolina" | "gasolina/etanol" | "etanol/gasolina" | "álc/gasol" | "gas/álc" | "á/g"
  option diesel   "diesel" | es "gasóleo" | "gasoil" | fr "gazole"
  option petrol   en "petrol" | "gasoline" | "gas" | "unleaded" | pt "gasolina" | es "nafta" | "bencina" | de "Benzin" | "Benziner" | "Super 95" | "Super E10" | "Super Plus" | fr "essence" | it "benzina" | nl "benzine"
  option ethanol  en "ethanol" | pt "álcool" | "etanol"
  option gas      en "LPG" | "CNG" | pt "gás" | "GNV" | "GPL" | "gás natural" | es "GLP" | "GNC" | de "Autogas" | "Erdgas"
  option electric en "electric" | pt "elétrico" | es "eléctrico" | de "Elektro" | fr "électrique" | it "elettrica" | nl "elektrisch"
  label en "fuel" | "fuel type" | pt "combustível" | "comb" | es "combustible" | de "Kraftstoff" | "Kraftstoffart" | "Treibstoff" | fr "carburant" | "énergie" | it "alimentazione" | nl "brandstof"
  except en "window*" | "mirror*" | "seat*" | "sunroof" | "steering" | "tailgate" | "range" | "folding" | "mileage" | "heat*" | "cap" | "tank" | "prices" | pt "vidro*" | "trava*" | "trio" | "retrovisor*" | "teto" | "banco*" | "direção"
  hint "fuel" | "combustivel"
  markup "fuelType" | "vehicleEngine.fuelType" | "fuel"

  example pt "Combustível: Gasolina e álcool" -> flex
  example "Fuel type: Petrol Hybrid" -> hybrid
  reject "Electric windows"
}

base attribute transmission: enum {
  option automatic en "automatic" | "auto" | "semi-automatic" | "CVT" | "DSG" | "tiptronic" | "steptronic" | "s tronic" | "powershift" | "continuously variable" | "A/T" | "autom"
                 | pt "automático" | "automática" | "aut" | "automatizado" | "automatizada" | de "Automatik" | "Automatikgetriebe" | fr "automatique" | nl "automatisch" | "automaat"
  option manual "manual" | en "M/T" | pt "mecânico" | "mecânica" | "mec" | de "Schaltgetriebe" | "manuell" | fr "manuelle" | "mécanique" | it "manuale" | nl "handgeschakeld"
  label en "transmission" | "gearbox" | "trans" | "transmission type" | pt "câmbio" | "tipo de câmbio" | "transmissão" | "caixa" | es "transmisión" | "cambio" | "caja" | "caja de cambios"
      | de "Getriebe" | "Getriebeart" | fr "boîte" | "boîte de vitesse*" | nl "transmissie"
  except en "climate" | "air" | "light*" | "headl*" | "wiper*" | "dimming" | "owner*" | "mirror*" | "window*" | "seat*" | "trader" | "sales" | "loan" | "insurance" | "repair"
       | pt "piloto" | "ar" | "proprietário" | "chave" | "shopping" | "peças" | "seguro" | "oficina" | "garantia" | "revis*" | fr "garantie" | "climatisation"
  pattern pt /\bAT\d?\b/ -> automatic
  pattern pt /\bMT\d?\b/ -> manual
  never /^auto$/
  hint "transmission" | "gearbox" | "cambio"
  markup "vehicleTransmission" | "transmission"

  example pt "Câmbio: Mecânico" -> manual
}

base attribute color: text {
  label en "colour" | "color" | "exterior colour" | "exterior color" | "ext color" | "ext colour" | "body colour" | "finished in" | pt "cor" | "cor externa" | "cor exterior"
      | de "Farbe" | "Außenfarbe" | fr "couleur" | "couleur extérieure" | it "colore" | nl "kleur"
  weak label en "exterior" | "paint"
  known en "black" | "white" | "silver" | "grey" | "gray" | "blue" | "red" | "green" | "yellow" | "orange" | "brown" | "beige" | "gold" | "purple" | "bronze"
      | pt "preto" | "preta" | "branco" | "branca" | "prata" | "cinza" | "cinzento" | "azul" | "vermelho" | "vermelha" | "verde" | "amarelo" | "amarela" | "laranja" | "marrom"
         | "bege" | "dourado" | "dourada" | "vinho" | "grafite" | es "negro" | "blanco" | "gris" | "plata" | "rojo" | "amarillo"
      | de "schwarz" | "weiß" | "silber" | "grau" | "blau" | "rot" | "grün" | "gelb" | "braun" | fr "noir" | "blanc" | "argent" | "bleu" | "rouge" | "vert"
  except en "interior" | "int" | "leather" | "trim" | "cloth" | "seat*" | "edition" | "book" | pt "interna" | "interior" | "couro" | "para-choque*" | de "Innen*" | fr "intérieur*"
  hint "exterior color" | "exterior colour" | "vehicle color" | "vehicle colour"
  markup "color" | "colour" | "exteriorColor"
  never /\d|^#/
  max_length 40

  example "Exterior Colour: Atlantic Blue" -> "Atlantic Blue"
  reject "Interior colour: Black"
}

base attribute doors: integer 1..7 {
  label en "door" | "doors" | "dr" | pt "porta" | "portas" | es "puertas" | de "Türen" | "türig" | fr "portes" | it "porte" | nl "deuren" | "deurs"
  pattern pt /\b([2-5]) ?[pP]\b/
  except pt "malas"
  icon "door" | "doors" | "porta*"
  hint "doors" | "portas"
  markup "numberOfDoors" | "doors"

  example pt "4 portas" -> 4
}

base attribute engine: text {
  label en "engine" | "engines" | "engine size" | "engine capacity" | "engine type" | "standard engine" | "std engine" | "base engine" | "available engines"
         | "displacement" | pt "motor" | "motorização" | "cilindrada" | de "Hubraum" | fr "cylindrée" | "moteur"
  match /^.*\d.*$/
  pattern en /^\d\.\d ?-?(?:L|[Ll]iter|[Ll]itre)\b.{0,40}$/
  markup "vehicleEngine" | "vehicleEngine.engineDisplacement"

  example "Engine: 3.0L V6" -> "3.0L V6"
}

attribute fuel_economy: text {
  label en "MPG" | "fuel economy" | "fuel consumption" | "fuel efficiency" | "gas mileage" | "city/hwy" | "EPA fuel economy" | "EPA mileage" | "EPA estimate*"
         | pt "consumo" | de "Verbrauch" | "Kraftstoffverbrauch" | fr "consommation"
  match /^.*\d.*$/
  weak label en "EPA city" | "city MPG" | "MPG city" | "combined MPG"
  pattern en /\b\d\d (?:mpg )?city ?[\/,] ?\d\d (?:mpg )?(?:hwy|highway)\b/i
  markup "fuelEfficiency" | "fuelConsumption"
}

attribute invoice_price: money 1.. {
  label en "invoice" | "invoice price" | "dealer invoice"
}

attribute body: text {
  label en "body" | "body type" | "body style" | "bodystyle" | pt "carroceria" | "carroçaria" | es "carrocería" | de "Karosserie*" | "Fahrzeugtyp" | fr "carrosserie" | nl "carrosserietype"
  hint "body type" | "body style" | "carroceria"
  markup "bodyType"
  max_length 40
}

attribute power: quantity in power_units 1..2500 {
  label en "power" | "horsepower" | "BHP" | "engine power" | pt "potência" | de "Leistung" | fr "puissance" | nl "vermogen"
  except fr "fiscale"
  markup "vehicleEngine.enginePower"

  example de "Leistung: 190 PS" -> 190 PS
}

attribute vin: text {
  label en "VIN" | "chassis" | pt "chassi" | es "bastidor" | de "Fahrgestellnummer" | "FIN"
  match /\b[A-HJ-NPR-Z\d]{17}\b/
  markup "vehicleIdentificationNumber" | "vin"
}

attribute reference: text {
  label en "ref" | "reference" | "stock #" | "stock no" | "stock number" | "stock id" | pt "código" | "cód" | "código do veículo" | "código do anúncio" | "id do anúncio"
      | de "Angebotsnummer" | "Anzeigen-ID" | "Fahrzeugnummer" | fr "réf" | "référence"
  except pt "FIPE" | "postal"
  match /^[#:.\s]*([A-Za-z_-]*\d[\w\/.-]*)/
  markup "sku" | "productID"
}
