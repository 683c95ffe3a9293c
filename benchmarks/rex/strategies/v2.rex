# Version 2: RT, HR, ST and HS.
extends v1

filters {
  skip repeated path by tag from 3
  region max_mean_text 50
  names by region_tags
  pairs overwrite numeric
}
