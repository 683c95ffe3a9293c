kind: detail
fields:
  title: Gooseneck Steel Kettle, 1 Liter
  price: {value: 64.99, currency: USD}
  description: A narrow spout gives a slow, even pour.
  image: https://shop.example.com/media/kettle.jpg
  regular_price: {value: 80, currency: USD}
  brand: Brookvale
  sku: KT-1700
  availability: InStock
  rating: 4.6
  weight: {value: 1.8, unit: lb}
  dimensions: 11 x 6 x 7.5 in
  material: Stainless steel
pairs:
  - [Material, Stainless steel]
  - [Capacity, 1 liter]
  - [Weight, 1.8 lb]
  - [Dimensions, 11 x 6 x 7.5 in]
