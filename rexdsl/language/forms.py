"""Each keyword with a line that uses it rightly, to show when a line does not parse."""

TOP = "outside any block"

# By where the line stands. The tests compile every one.
FORMS: dict[str, dict[str, str]] = {
    TOP: {
        "domain": 'domain films "Films and series"',
        "use": "use common: title, price",
        "extends": "extends books",
        "attribute": "attribute release_year: integer 1888..2100 { ... }",
        "base": "base attribute genres: list of text { ... }",
        "units": 'units lengths { mm = 1 "mm"; cm = 10 "cm" }',
        "entity": "entity { ... }",
        "filters": "filters { ... }",
        "list": "list { ... }",
        "skip": 'skip section en "more films" | "trailers"',
        "fact": 'fact section en "credits"',
        "words": 'words missing en "not rated"',
        "number": 'number 12 en "twelve"',
        "scale": 'scale 1000 en "grand"',
        "currency": 'currency ISK "kr"',
        "period": 'period term en "per term"',
    },
    "in an attribute's block": {
        "label": 'label en "director" | "directed by" | pt "direção"',
        "weak": 'weak label en "credits" | "crew"',
        "except": 'except en "assistant" | "casting"',
        "pattern": r"pattern /season (\d+)/i",
        "icon": 'icon "clock" | "timer"',
        "hint": 'hint "director" | "credits"',
        "markup": 'markup "director" | "video:director"',
        "option": 'option comedy en "comedy" | "sitcom"',
        "known": 'known "Dolby" | "IMAX"',
        "match": r"match /\d{4}/",
        "never": "never /^unknown/i",
        "remove": r"remove /\(.*\)/",
        "assume": "assume min en",
        "max_length": "max_length 80",
        "prefer": 'prefer near title, after "starring"',
        "avoid": 'avoid unlabelled, hint "trailer"',
        "example": 'example "Released: 4 May 2012" -> "2012-05-04"',
        "reject": 'reject "Trailer: 2 min"',
    },
    "in an `entity` block": {
        "markup": 'markup "Movie"',
        "cue": 'cue en "watch trailer"',
        "hint": 'hint "watchlist"',
        "min_fit": "min_fit 1.5",
    },
    "in a `filters` block": {
        "skip": "skip inside link, form",
        "region": "region max_distance 4, grow off",
        "names": "names by region_classes",
        "pairs": "pairs max_length 200",
    },
    "in a `list` block": {
        "prefer": "prefer most images, most items",
        "cards": "cards match tree, similarity 0.7",
    },
}
UNIT_FORM = 'cm = 10 "cm" | "centimetres"'
