kind: detail
fields:
  title: Fiat Argo Drive 1.3
  price: {value: 61900, currency: BRL}
  make: Fiat
  year: 2021
  mileage: {value: 43200, unit: km}
  fuel: flex
  transmission: manual
  color: Prata
  doors: 4
pairs:
  - [Ano, "2021"]
  - [Quilometragem, 43.200 km]
  - [Câmbio, Manual]
  - [Combustível, Gasolina e álcool]
  - [Cor, Prata]
  - [Portas, "4"]
  - [Final da placa, "7"]
