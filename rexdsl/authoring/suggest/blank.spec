# What `rexdsl suggest` reads pages by when it has no spec: all that domains share, and nothing else.
use common

base attribute unnamed_by_any_page: boolean
