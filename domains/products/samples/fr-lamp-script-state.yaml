# The brand and the article's code stand only in the script.
kind: detail
fields:
  title: Lampe de bureau articulée Héron
  price: {value: 74.9, currency: EUR}
  image: https://boutique.example.org/images/heron.jpg
  brand: Lumen Nord
  sku: LH-204
  availability: InStock
  material: Laiton brossé
  color: Doré
