domain products "Goods in online shops"

use common: title, price, description, image, weight_units

entity {
  markup "Product" | "ProductGroup" | "IndividualProduct" | "ProductModel" | "product.item" | "og:product"
  cue en "add to cart" | "add to bag" | "add to basket" | "add to trolley" | "buy now" | "buy it now" | "place bid" | "submit bid" | "add to watchlist" | "notify me" | "pre-order"
    | pt "adicionar ao carrinho" | "comprar" | "adicionar à sacola" | es "añadir al carrito" | "agregar al carrito" | "añadir a la cesta"
    | de "in den Warenkorb" | "in den Einkaufswagen" | "jetzt kaufen" | fr "ajouter au panier" | "achat immédiat" | it "aggiungi al carrello" | "acquista"
    | nl "in winkelwagen" | "in winkelmand*" | pl "do koszyka" | cs "do košíku" | sk "do košíka" | sv "lägg i varukorg*" | da "læg i kurv" | fi "lisää ostoskoriin"
    | id "beli sekarang" | vi "thêm vào giỏ" | el "προσθήκη στο καλάθι" | nb "legg i handlekurv*" | uk "до кошика" | "купити"
    | ro "adaugă în coș" | hu "kosárba" | tr "sepete ekle" | ru "в корзину" | "купить" | ja "カートに入れる" | zh "加入購物車" | "加入购物车" | ko "장바구니" | "구매하기"
  hint "add to cart" | "addtocart" | "add to bag" | "add to basket" | "buy button" | "buy box" | "buybox" | "product form"
  min_fit 1.5
}

fact section en "specifications" | "specification" | "specs" | "technical details" | "technical data" | "product details" | "item specifics" | "key facts"
           | pt "ficha técnica" | "especificações" | "dados técnicos" | es "especificaciones" | de "technische Daten" | fr "fiche technique"
              | "caractéristiques techniques" | it "scheda tecnica" | nl "specificaties"

base attribute price {
  label en "buy it now" | "current bid" | "starting bid" | "deal price"
  avoid periodic
  avoid after en "protection plan" | "warranty" | "add"
}

attribute regular_price: money 0.01.. {
  label en "was" | "list price" | "RRP" | "MSRP" | "original price" | "compare at" | "originally" | pt "preço anterior" | "preço original" | es "antes" | "precio anterior"
      | de "UVP" | "statt" | fr "au lieu de" | "prix conseillé"
  hint "old price" | "price old" | "was price" | "price was" | "compare at" | "compare price" | "original price" | "list price"
  markup "ListPrice.price" | "StrikethroughPrice.price" | "product:original_price:amount"
  prefer struck, near title

  example "<p><del>$80.00</del> $64.00</p>" -> 80
}

base attribute brand: text {
  label en "brand" | "brand name" | "manufacturer" | "manufactured by" | "vendor" | pt "marca" | "fabricante" | de "Marke" | "Hersteller" | fr "marque" | "fabricant" | nl "merk" | pl "producent" | "marka"
  except en "part" | "number" | "warranty" | "chipset" | "compatible" | "discontinued" | "reference"
  hint "brand" | "vendor" | "manufacturer" | "marca"
  markup "brand" | "product:brand" | "og:brand" | "manufacturer" | "vendor" | "brandName"
  pattern en /^Visit the (.{2,40}) Store$/
  remove /\s\|.*/
  prefer near title, site
  max_length 50

  example "Brand: Acme" -> "Acme"
}

base attribute sku: text {
  label en "SKU" | "item #" | "item no" | "item number" | "item code" | "item id" | "product code" | "product id" | "product number" | "product #" | "article number" | "art no"
         | "style #" | "style number" | "style code" | "stock code" | "catalog number" | "catalogue number" | "ASIN" | "web code" | "web id" | "ad id" | "post id" | "listing id"
      | pt "código" | "cód" | "código do produto" | "cód item" | "referência" | "ref" | es "referencia" | "código de producto" | "número de artículo"
      | de "Artikelnummer" | "Artikelnr" | "Art-Nr" | "Artikel-Nr" | "Bestellnummer" | fr "référence" | "réf" | "code article" | "code produit" | "numéro de l'objet"
      | it "codice" | "codice articolo" | "codice prodotto" | "numero oggetto" | nl "artikelnummer" | pl "kod produktu" | "nr ref" | "indeks" | cs "kód" | ru "артикул" | "код товара"
      | sv "art nr" | "artikelnr" | da "varenummer" | "varenr" | fi "tuotenumero" | "tuotekoodi" | sk "kód produktu" | hu "cikkszám" | "termékkód"
      | ro "cod produs" | tr "ürün kodu" | "stok kodu" | el "κωδικός" | "κωδικός προϊόντος" | uk "код товару" | vi "mã sản phẩm" | id "kode produk"
      | ja "商品番号" | "商品コード" | "品番" | ko "상품번호" | "상품코드" | zh "商品編號" | "商品编号"
  weak label en "part number" | "part #" | "part no" | "model number" | "model #" | "MPN" | "style" | "item"
  except "postal" | "zip" | "promo" | "coupon" | "barras"
  match /^[#:.\s]*([^\s,;()]*\d[^\s,;()]*|[A-Z][A-Z_-]+$)/
  hint "sku" | "product code" | "product id" | "item number" | "article number" | "product reference"
  markup "sku" | "productID" | "product:retailer_item_id" | "productGroupID" | "reference" | "mpn"
  prefer address

  example "SKU: KT-17" -> "KT-17"
}

base attribute gtin: text {
  label "GTIN" | "EAN" | "UPC" | "EAN-13" | en "barcode" | pt "código de barras" | fr "code-barres"
  match /\b(?:\d{12,14}|\d{8})\b/
  markup "gtin" | "gtin13" | "gtin12" | "gtin14" | "gtin8" | "ean" | "upc" | "barcode"

  example "EAN: 4006381333931" -> "4006381333931"
}

attribute availability: enum {
  # InStock stands first: a product is in stock if any of its variants is.
  option InStock en "in stock" | "instock" | "limited availability" | "online only" | "pre order" | "back order" | pt "em estoque" | "em stock" | es "en stock"
               | de "auf Lager" | "sofort lieferbar" | it "disponibilità immediata" | nl "op voorraad" | ru "в наличии"
  option OutOfStock en "out of stock" | "not in stock" | "sold out" | "currently unavailable" | "no longer available" | "discontinued" | "outofstock" | "oos" | "temporarily unavailable"
                     | "listing has ended" | "listing was ended" | "no longer in stock" | "currently not available"
                  | pt "esgotado" | "indisponível" | "fora de estoque" | "sem estoque" | es "agotado" | "sin stock" | "no disponible"
                  | de "ausverkauft" | "nicht verfügbar" | "nicht lieferbar" | "nicht auf Lager" | fr "rupture de stock" | "épuisé" | "indisponible"
                  | it "esaurito" | "non disponibile" | nl "uitverkocht" | "niet op voorraad" | pl "niedostępny" | "brak w magazynie" | "wyprzedane"
                  | cs "není skladem" | "vyprodáno" | sk "nie je skladom" | "vypredané" | "nedostupné" | hu "nincs készleten" | "elfogyott" | ro "stoc epuizat" | "indisponibil"
                  | sv "slut i lager" | "slutsåld" | da "udsolgt" | "ikke på lager" | nb "utsolgt" | fi "loppuunmyyty" | "tuote on loppu" | "ei varastossa"
                  | ru "нет в наличии" | "товар закончился" | uk "немає в наявності" | el "εξαντλήθηκε" | "εξαντλημένο" | tr "tükendi" | "stokta yok"
                  | id "stok habis" | vi "hết hàng" | ja "在庫切れ" | "売り切れ" | "在庫なし" | ko "품절" | zh "缺货" | "缺貨" | "售完" | "售罄"
  label en "availability" | "stock" | "stock status" | pt "disponibilidade" | es "disponibilidad" | de "Verfügbarkeit" | fr "disponibilité" | it "disponibilità"
  except en "back in stock" | "when" | "if" | "variant"
  # Templates hold both badges, "Sale" and "Sold out", and hide them by a style sheet.
  avoid after en "sale"
  hint "availability" | "stock"
  markup "availability" | "product:availability" | "og:availability"
  prefer near title

  example "Availability: In stock" -> InStock
}

attribute rating: number 0.5..10 {
  label en "average rating" | pt "avaliação média" | es "valoración media" | fr "note moyenne"
  pattern /\b(\d(?:[.,]\d+)?) (?:out of|von|sur|de) 5\b/
  hint "rating value" | "average rating"
  markup "aggregateRating.ratingValue"
}

# These say little of themselves, but they mark where the specification table is.

base attribute weight: quantity in weight_units 0.001.. {
  label en "weight" | "item weight" | "product weight" | "net weight" | pt "peso" | de "Gewicht" | fr "poids"
  except en "capacity" | "limit" | "max*" | "shipping"
  avoid unlabelled
}

base attribute dimensions: text {
  label en "dimensions" | "product dimensions" | "measurements" | pt "dimensões" | "medidas" | es "dimensiones" | de "Abmessungen" | "Maße" | it "dimensioni"
  weak label en "height" | "width" | "depth" | "length" | "diameter" | pt "altura" | "largura" | de "Höhe" | "Breite" | fr "hauteur" | "largeur"
  match /^.*\d\D{0,12}[x×].*\d.*$/i
  max_length 90
}

base attribute material: text {
  label en "material" | "materials" | "fabric" | "composition" | pt "composição" | es "composición" | de "Obermaterial" | fr "matière" | "matériau" | it "materiale"
  max_length 120
}

base attribute color: text {
  label en "color" | "colour" | pt "cor" | de "Farbe" | fr "couleur" | it "colore"
  hint "selected color" | "color name"
  max_length 40
}
