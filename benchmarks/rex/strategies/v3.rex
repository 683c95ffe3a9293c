# Version 3: RTC in place of RT, and STC in place of ST.
extends v2

filters {
  skip repeated path by tag and class from 2
  names by region_classes
}
