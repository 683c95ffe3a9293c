kind: detail
fields:
  title: Volkswagen ID.3 Pro mit Wärmepumpe
  price: {value: 23980, currency: EUR}
  make: Volkswagen
  model: ID.3
  year: 2022
  mileage: {value: 28750, unit: km}
  fuel: electric
  transmission: automatic
  color: Mondsteingrau
  power: {value: 150, unit: kW}
  reference: GW-40418
pairs:
  - [Marke, Volkswagen]
  - [Modell, ID.3]
  - [Erstzulassung, 08/2022]
  - [Kilometerstand, 28.750 km]
  - [Reichweite, 420 km]
  - [Leistung, 150 kW (204 PS)]
  - [Kraftstoff, Elektro]
  - [Getriebe, Automatik]
  - [Außenfarbe, Mondsteingrau]
  - [Fahrzeugnummer, GW-40418]
