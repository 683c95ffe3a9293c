# How sites set other entities apart from the rest of a page.

skip section en "similar" | "related" | "you may also" | "you might also" | "you may like" | "you might like" | "also like" | "also viewed" | "also bought"
              | "also considered" | "recently viewed" | "recommended for you" | "recommendations" | "we recommend" | "more like this" | "more from"
              | "frequently bought" | "complete the look" | "pairs well" | "customers who" | "people who" | "sponsored products" | "sponsored items"
              | "compare with" | "others also" | "you may be interested" | "might interest you" | "customer reviews"
           | pt "similares" | "semelhantes" | "parecidos" | "relacionados" | "veja também" | "confira também" | "você também pode" | "pode gostar"
              | "quem viu" | "vistos recentemente" | "recomendados" | "outros anúncios" | "mais anúncios" | "outras ofertas" | "sugestões" | "pode se interessar"
           | es "también te puede" | "te puede interesar" | "te pueden interesar" | "otros anuncios"
           | de "ähnliche" | "könnte dich auch" | "könnte Sie auch" | "könnten Sie auch" | "weitere Angebote" | "weitere Anzeigen" | "andere Anzeigen"
              | "zuletzt angesehen" | "Empfehlungen" | "kauften auch"
           | fr "similaires" | "vous aimerez" | "pourraient vous" | "autres annonces" | "récemment consultés" | "produits associés"
           | it "simili" | "correlati" | "potrebbe interessarti" | nl "vergelijkbare" | "gerelateerde" | pl "podobne" | "polecane"

skip class "similar*" | "related" | "recommend*" | "upsell*" | "cross sell*" | "crosssell*" | "recently viewed" | "suggestions" | "also like"
         | "semelhantes" | "relacionados" | "site footer" | "page footer" | "global footer" | "main footer" | "recomenda*" | "cookie" | "cookies" | "newsletter" | "minicart" | "mini cart" | "cart drawer" | "mega menu" | "megamenu"
