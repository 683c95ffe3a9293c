kind: list
url: https://lettings.example.com/search
items:
  - url: https://lettings.example.com/property/101
    fields:
      title: Top-floor flat to rent with river views
      price: {value: 1450, currency: GBP, period: month}
      image: https://lettings.example.com/photos/101.jpg
      location: Wapping Wharf, Bristol, BS1
      bedrooms: 2
      bathrooms: 1
      deal: rent
      property_type: apartment
  - url: https://lettings.example.com/property/102
    fields:
      title: Victorian terraced house to rent
      price: {value: 1900, currency: GBP, period: month}
      image: https://lettings.example.com/photos/102.jpg
      location: Windmill Hill, Bristol, BS3
      bedrooms: 3
      bathrooms: 2
      deal: rent
      property_type: house
  - url: https://lettings.example.com/property/103
    fields:
      title: Garden flat to rent near the station
      price: {value: 275, currency: GBP, period: week}
      image: https://lettings.example.com/photos/103.jpg
      location: Redland, Bristol, BS6
      bedrooms: 1
      deal: rent
      property_type: apartment
