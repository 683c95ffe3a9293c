kind: detail
fields:
  title: Toyota Corolla Active Tech de ocasión
  price: {value: 21400, currency: EUR}
  location: Getafe, Madrid
  make: Toyota
  year: 2020
  mileage: {value: 67500, unit: km}
  fuel: hybrid
  transmission: automatic
  color: Blanco
  doors: 5
  power: {value: 122, unit: PS}
