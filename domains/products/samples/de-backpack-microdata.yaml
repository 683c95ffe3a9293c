kind: detail
fields:
  title: Wanderrucksack Talweg 28 Liter
  price: {value: 89.95, currency: EUR}
  image: https://outdoor.example.net/bilder/talweg-28.jpg
  regular_price: {value: 119.95, currency: EUR}
  brand: Gratwind
  sku: GW-2810
  availability: OutOfStock
  weight: {value: 980, unit: g}
  material: Recyceltes Polyamid
  color: Moosgrün
pairs:
  - [Artikelnummer, GW-2810]
  - [Farbe, Moosgrün]
  - [Material, Recyceltes Polyamid]
  - [Gewicht, 980 g]
  - [Volumen, 28 l]
