domain cars_v4 "REX version 4, for cars"
extends "rules/vehicles.rex"
extends "strategies/v4.rex"
