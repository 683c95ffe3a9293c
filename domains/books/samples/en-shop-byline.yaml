kind: detail
url: https://books.example.com/b/118
fields:
  title: A Field Guide to Tide Pools
  author: [Nora Whitcombe, Idris Vale]
  isbn_13: "9781999000011"
  publisher: Saltmarsh Press
  publication_date: "2010-05-25"
