kind: detail
fields:
  title: 2019 Skoda Octavia SE L Estate
  price: {value: 13495, currency: GBP}
  image: https://motors.example.com/stock/5521/1.jpg
  make: Skoda
  year: 2019
  mileage: {value: 48310, unit: mi}
  fuel: diesel
  transmission: automatic
  color: Race Blue
  doors: 5
  engine: 2.0 litres
  fuel_economy: 52.3 mpg
  body: Estate
pairs:
  - [Mileage, "48,310 miles"]
  - [Fuel type, Diesel]
  - [Gearbox, Automatic]
  - [Engine size, 2.0 litres]
  - [Colour, Race Blue]
  - [Interior colour, Black]
  - [Body type, Estate]
  - [Doors, "5"]
  - [Fuel economy, 52.3 mpg]
  - [Previous owners, "1"]
