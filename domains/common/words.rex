# Small words that the engine needs in order to read any domain.

# Texts that stand where a value would, and are none.
words missing "-" | "--" | "?" | en "n/a" | "na" | "n.a." | "unknown" | "not available" | "not specified" | "not stated" | "not provided" | "tbc" | "tbd"
            | "does not apply" | "not applicable" | "unspecified" | "ask agent" | "on request" | "null" | "undefined" | "none" | "contact us"
            | "more" | "see more" | "show more" | "read more" | "view more" | "see all" | "show all" | "view all" | "edit" | "details" | "map"
            | pt "não informado" | "não informada" | "não disponível" | "n/d" | "n/i" | "consulte" | "sob consulta" | "a consultar" | "a combinar" | "ver mais" | "veja mais" | "ver todos"
            | es "no informado" | "no disponible" | "no especificado" | "consultar" | "sin especificar" | "ver más"
            | de "keine Angabe" | "keine Angaben" | "k.A." | "auf Anfrage" | "nicht angegeben" | "unbekannt" | "mehr" | "mehr anzeigen"
            | fr "non communiqué" | "non renseigné" | "nc" | "nous consulter" | "sur demande" | "voir plus"

words yes "✓" | "✔" | "✅" | en "yes" | "true" | "y" | "included" | "allowed" | "available" | pt "sim" | es "sí" | de "ja" | "vorhanden" | fr "oui"
words no  "✗" | "✘" | "✕" | "❌" | en "no" | "not" | "false" | "n" | "without" | pt "não" | "sem" | es "sin"
        | de "nein" | "nicht" | "kein" | "keine" | "ohne" | fr "non" | "sans"

# Words that can stand in a name or beside it without changing what it names.
words filler en "of" | "the" | "no" | "number" | "total" | "approx" | "about" | "s" | "a"
           | pt "de" | "do" | "da" | "dos" | "das" | "na" | "n" | "nº" | "o" | "número" | "qtd" | "qtde" | "quantidade" | "aprox" | "es" | "r"
           | es "del" | "la" | "cant" | "cantidad" | de "Anzahl" | "ca" | "der" | fr "nombre" | "nb" | "du" | "d" | "env" | "environ" | nl "aantal"

# Words that join two statements, or two entries of a list.
words and en "and" | "with" | pt "e" | "com" | "sendo" | es "y" | "con" | de "und" | "mit" | "davon" | fr "et" | "avec" | "dont"

words range en "to" | pt "a" | "até" | "ou" | es "hasta" | de "bis" | fr "à"

words ordinal "º" | "ª" | "°" | en "st" | "nd" | "rd" | "th" | fr "er" | "ère" | "ème" | "e"

words next ">" | "›" | "»" | "→" | en "next" | "next page" | "go to next page" | pt "próxima" | "próximo" | "próxima página" | "seguinte" | es "siguiente"
         | "página siguiente" | de "weiter" | "nächste" | "nächste Seite" | fr "suivant" | "suivante" | "page suivante" | nl "volgende" | it "successiva"

# Words by which a list of results shows itself.
words listing en "sort by" | "sort" | "order by" | "search results" | "results for" | "results found" | "facet*" | "refinement*" | "filter" | "filters" | "filter by" | "refine" | "per page" | "showing" | "load more" | "clear all"
            | pt "ordenar" | "ordenar por" | "filtrar" | "filtro*" | "encontrados" | es "ordenado por" | de "sortieren" | "Sortierung" | "sortieren nach"
            | "Ergebnisse" | "Treffer" | fr "trier" | "trier par" | "résultats" | "filtrer" | it "ordina per" | "risultati" | nl "sorteer" | "sorteren" | pl "sortuj"

# Words of pages from the United States. The state codes that are also words, or other countries' regions, are left out.
words united_states en "zip code" | "AZ" | "CT" | "FL" | "GA" | "IL" | "KS" | "KY" | "MD" | "MN" | "NC" | "NH" | "NJ" | "NM" | "NV" | "NY" | "RI" | "TX" | "UT" | "VA" | "WI"

number 1  en "one" | "single" | pt "um" | "uma" | es "un" | "una" | de "ein" | "eine" | fr "un" | "une"
number 2  en "two" | pt "dois" | "duas" | es "dos" | de "zwei" | fr "deux"
number 3  en "three" | pt "três" | es "tres" | de "drei" | fr "trois"
number 4  en "four" | pt "quatro" | es "cuatro" | de "vier" | fr "quatre"
number 5  en "five" | pt "cinco" | es "cinco" | de "fünf" | fr "cinq"
number 6  en "six" | pt "seis" | es "seis" | de "sechs" | fr "six"
number 7  en "seven" | pt "sete" | es "siete" | de "sieben" | fr "sept"
number 8  en "eight" | pt "oito" | es "ocho" | de "acht" | fr "huit"
number 9  en "nine" | pt "nove" | es "nueve" | de "neun"
number 10 en "ten" | pt "dez" | es "diez" | de "zehn" | fr "dix"

scale 1000          "k" | "thousand" | "mil" | "Tsd" | "tausend" | "mille"
scale 100_000       "lakh" | "lakhs" | "lac" | "lacs"
scale 1_000_000     "m" | "mi" | "mn" | "million" | "millions" | "milhão" | "milhões" | "millón" | "millones" | "Mio" | "Millionen"
scale 10_000_000    "cr" | "crore" | "crores"
scale 1_000_000_000 "bn" | "billion" | "bilhão" | "bilhões" | "Mrd"
