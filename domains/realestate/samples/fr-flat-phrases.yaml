kind: detail
fields:
  title: Appartement ancien à vendre, vue sur la Loire
  price: {value: 312000, currency: EUR}
  location: Nantes (44000)
  bedrooms: 2
  bathrooms: 1
  area: {value: 68, unit: m2}
  rooms: 3
  condo_fee: {value: 1320, currency: EUR, period: year}
  property_tax: {value: 980, currency: EUR}
  floor: 2
  deal: sale
  property_type: apartment
  reference: N-3094
