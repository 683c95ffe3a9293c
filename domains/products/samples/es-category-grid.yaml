kind: list
items:
  - url: https://tienda.example.com/p/sarten-hierro
    fields:
      title: Sartén de hierro fundido
      price: {value: 34.9, currency: EUR}
      image: https://tienda.example.com/img/sarten-hierro.jpg
  - url: https://tienda.example.com/p/cazuela-barro
    fields:
      title: Cazuela de barro con tapa
      price: {value: 18.5, currency: EUR}
      image: https://tienda.example.com/img/cazuela-barro.jpg
      regular_price: {value: 24, currency: EUR}
  - url: https://tienda.example.com/p/paellera
    fields:
      title: Paellera de acero pulido
      price: {value: 34.9, currency: EUR}
      image: https://tienda.example.com/img/paellera.jpg
      availability: OutOfStock
