# Version 1 of the REX thesis, Table 4.2: names by paths from the document's root (DT), and no heuristic.
# The thesis does not give its limits on a region's distance and mean text; those here are ours.
filters {
  skip inside link, form
  region max_distance 4, max_mean_text off, grow off
  names by document_tags, inline off
  pairs segment words, overwrite always
}

# REX takes every page to be about one entity.
entity { min_fit 0 }
