kind: detail
url: https://livraria.example.org/livro/o-rio
fields:
  title: O Rio que Corria para Dentro
  author: [Helena Sabiá]
  isbn_13: "9786500000016"
  publisher: Edições Mandacaru
  publication_date: "2018-03"
pairs:
  - [Autor, Helena Sabiá]
  - [Editora, Edições Mandacaru]
  - [Data de publicação, março de 2018]
  - [Páginas, "214"]
  - [ISBN, "9786500000016"]
