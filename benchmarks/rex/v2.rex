domain v2 "REX version 2, for homes"
extends "rules/homes.rex"
extends "strategies/v2.rex"
