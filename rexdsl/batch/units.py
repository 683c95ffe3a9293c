"""Converting quantities, so that one column holds one unit."""

from collections.abc import Sequence
from decimal import Context, Decimal

from rexdsl.errors import UsageError
from rexdsl.language.ruleset import Ruleset
from rexdsl.records import Record

_ROUNDING = Context(prec=10)  # significant digits: more than any page states, too few to show a float's noise


class Converter:
    """Converts to each wanted `UNIT` every quantity that can have it; `FIELD=UNIT` rules over that for one field."""

    def __init__(self, rulesets: Sequence[Ruleset], wanted: Sequence[str]) -> None:
        self._factors = {
            (ruleset.name, name): {unit.name: Decimal(str(unit.factor)) for unit in attribute.units if unit.factor}
            for ruleset in rulesets
            for name, attribute in ruleset.attributes.items()
            if attribute.units
        }
        self._targets: dict[tuple[str, str], str] = {}
        for request in sorted(wanted, key=lambda request: "=" in request):
            field, _, unit = request.rpartition("=")
            fitting = [key for key, factors in self._factors.items() if unit in factors and field in ("", key[1])]
            if not fitting:
                choices = {f"{name} ({', '.join(factors)})" for (_, name), factors in self._factors.items() if factors}
                raise UsageError(
                    f"cannot convert to {request!r}; the quantities are: {', '.join(sorted(choices))}"
                    if choices
                    else f"cannot convert to {request!r}: the spec has no units with factors"
                )
            self._targets |= dict.fromkeys(fitting, unit)

    def convert(self, record: Record) -> None:
        for (domain, name), target in self._targets.items():
            factors, field = self._factors[domain, name], record.fields.get(name)
            if domain == record.domain and field and field.unit in factors and field.unit != target:
                ratio = factors[field.unit] / factors[target]
                value = field.value
                field.value = [_scaled(it, ratio) for it in value] if isinstance(value, list) else _scaled(value, ratio)
                field.max = None if field.max is None else _scaled(field.max, ratio)
                field.unit = target


def _scaled(value: float | str, ratio: Decimal) -> int | float:
    result = _ROUNDING.multiply(Decimal(str(value)), ratio)
    return int(result) if result == int(result) else float(result)
