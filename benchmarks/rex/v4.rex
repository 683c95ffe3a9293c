domain v4 "REX version 4, for homes"
extends "rules/homes.rex"
extends "strategies/v4.rex"
