# The markup still has the old price; the page shows the new one.
kind: detail
url: https://homes.example.com/listing/7731
fields:
  title: Craftsman house for sale near Alder Park
  price: {value: 474900, currency: USD}
  image: https://homes.example.com/photos/7731-front.jpg
  location: 418 Juniper Lane, Salem, OR
  bedrooms: 4
  bathrooms: 2.5
  parking: 2
  area: {value: 2140, unit: sqft}
  lot_area: {value: 0.21, unit: acre}
  condo_fee: {value: 45, currency: USD, period: month}
  property_tax: {value: 4312, currency: USD}
  year_built: 1926
  deal: sale
  property_type: house
  reference: "8120457"
  latitude: 44.9312
  longitude: -123.0417
