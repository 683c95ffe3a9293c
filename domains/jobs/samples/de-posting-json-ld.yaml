kind: detail
url: https://stellen.example.net/anzeige/8841
fields:
  title: Elektroniker für Betriebstechnik (m/w/d)
  location: Augsburg
  company: Mühlbach Anlagenbau GmbH
  date_posted: "2024-09-12"
