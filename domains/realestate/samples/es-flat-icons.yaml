kind: detail
fields:
  title: Piso luminoso en alquiler junto al mercado
  price: {value: 1150, currency: EUR, period: month}
  location: Ruzafa, Valencia
  bedrooms: 2
  bathrooms: 1
  area: {value: 74, unit: m2}
  condo_fee: {value: 45, currency: EUR}
  floor: 3
  deal: rent
  property_type: apartment
  reference: VL-55190
