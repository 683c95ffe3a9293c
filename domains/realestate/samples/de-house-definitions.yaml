kind: detail
fields:
  title: Einfamilienhaus mit Südgarten zu verkaufen
  price: {value: 449000, currency: EUR}
  description: Das Haus liegt am Ende einer ruhigen Sackgasse. Dach und Fenster wurden vor wenigen Jahren erneuert, der Keller ist trocken und voll nutzbar.
  location: Amselweg 14, 34131 Kassel
  bedrooms: 3
  bathrooms: 2
  area: {value: 142.5, unit: m2}
  lot_area: {value: 610, unit: m2}
  rooms: 5.5
  year_built: 1998
  deal: sale
  property_type: house
  reference: LH-2207
pairs:
  - [Kaufpreis, "449.000,- €"]
  - [Wohnfläche, "ca. 142,5 m²"]
  - [Grundstücksfläche, 610 m²]
  - [Zimmer, "5,5"]
  - [Schlafzimmer, "3"]
  - [Badezimmer, "2"]
  - [Baujahr, "1998"]
  - [Heizungsart, Wärmepumpe]
  - [Objektnummer, LH-2207]
