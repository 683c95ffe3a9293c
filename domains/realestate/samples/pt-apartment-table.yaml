kind: detail
fields:
  title: Apartamento com varanda à venda em Boa Viagem
  price: {value: 585000, currency: BRL}
  description: Nascente e muito ventilado, a duas quadras da praia. O prédio tem piscina, salão de festas e portaria dia e noite.
  location: Rua das Jangadas, 210 - Boa Viagem, Recife - PE
  bedrooms: 3
  bathrooms: 2
  suites: 1
  parking: 2
  area: {value: 82.5, unit: m2}
  condo_fee: {value: 740, currency: BRL}
  floor: 7
  deal: sale
  property_type: apartment
  reference: AP4821
pairs:
  - [Código, AP4821]
  - [Área útil, "82,5 m²"]
  - [Quartos, "3"]
  - [Suítes, "1"]
  - [Banheiros, "2"]
  - [Vagas na garagem, "2"]
  - [Andar, 7º]
  - [Condomínio, "R$ 740,00"]
  - [IPTU, Não informado]
