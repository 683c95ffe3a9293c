domain v1 "REX version 1, for homes"
extends "rules/homes.rex"
extends "strategies/v1.rex"
