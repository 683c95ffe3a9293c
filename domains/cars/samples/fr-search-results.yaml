kind: list
items:
  - url: https://garage.example.com/occasions/611
    fields:
      title: Peugeot 208 Allure
      price: {value: 14990, currency: EUR}
      image: https://garage.example.com/photos/611.jpg
      make: Peugeot
      year: 2021
      mileage: {value: 38400, unit: km}
      fuel: petrol
      transmission: manual
  - url: https://garage.example.com/occasions/612
    fields:
      title: Renault Captur Intens
      price: {value: 21490, currency: EUR}
      image: https://garage.example.com/photos/612.jpg
      make: Renault
      year: 2022
      mileage: {value: 21050, unit: km}
      fuel: hybrid
      transmission: automatic
  - url: https://garage.example.com/occasions/613
    fields:
      title: Dacia Duster Confort
      price: {value: 11900, currency: EUR}
      image: https://garage.example.com/photos/613.jpg
      make: Dacia
      year: 2018
      mileage: {value: 96700, unit: km}
      fuel: diesel
      transmission: manual
