kind: detail
fields:
  title: Liquidificador Turbo 900 W com jarra de vidro
  price: {value: 219.9, currency: BRL}
  regular_price: {value: 279.9, currency: BRL}
  brand: Ventania
  sku: "771204"
  gtin: "2000007712048"
  availability: InStock
  weight: {value: 2.4, unit: kg}
  color: Vermelho
