domain cars_v2 "REX version 2, for cars"
extends "rules/vehicles.rex"
extends "strategies/v2.rex"
