domain cars_v1 "REX version 1, for cars"
extends "rules/vehicles.rex"
extends "strategies/v1.rex"
