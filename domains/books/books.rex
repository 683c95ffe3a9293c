domain books "Books in shops and catalogues"

use common: title

entity { markup "Book" | "books.book" }
list { cards min_fit 1.2 }

attribute title {
  remove /\s*[(\[][^()\[\]]{0,40}(?:isbn|hardcover|hardback|paperback|edition|audio|board book|ebook|large print)[^()\[\]]{0,40}[)\]]/i
}

base attribute author: list of text {
  label en "author" | "authors" | "author(s)" | "written by" | "by" | pt "autor" | "autores" | de "Autorin" | fr "auteur" | "auteurs"
  hint "author" | "authors" | "byline" | "contributor*"
  markup "author" | "book:author"
  pattern en /\bby ((?:[A-Z][\w.'-]+ ){1,3}[A-Z][\w'-]+)(?=$|:| [-|(])/
  prefer near title
  never /^(?:[a-z]|\d)/
  example "By Ana Lima and Rui Costa" -> ["Ana Lima", "Rui Costa"]
}

base attribute isbn_13: text {
  label "ISBN" | "ISBN-13" | "EAN"
  pattern /\b97[89](?:-?\d){10}\b/
  markup "isbn" | "gtin13" | "book:isbn"
  remove /[\s-]/
  match /97[89]\d{10}/
  example "ISBN-13: 978-0-306-40615-7" -> "9780306406157"
}

base attribute publisher: text {
  label en "publisher" | "published by" | "imprint" | pt "editora" | es "editorial" | de "Verlag" | fr "éditeur"
  weak label en "vendor" | "manufacturer"
  hint "publisher"; markup "publisher"
  remove /\s*[;(].*/
  example "Publisher: North Press; 2nd edition (May 25, 2010)" -> "North Press"
}

base attribute publication_date: date {
  label en "publication date" | "pub date" | "published" | "publish date" | "date published" | "release date" | "date" | pt "data de publicação"
      | es "fecha de publicación" | de "Erscheinungsdatum" | "Erscheinungstermin" | fr "date de parution"
  weak label en "publisher"
  markup "datePublished" | "book:release_date"
  max_length 120
  example "Publisher: North Press (May 25, 2010)" -> "2010-05-25"
}
