domain v3 "REX version 3, for homes"
extends "rules/homes.rex"
extends "strategies/v3.rex"
