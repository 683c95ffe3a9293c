domain cars_v3 "REX version 3, for cars"
extends "rules/vehicles.rex"
extends "strategies/v3.rex"
