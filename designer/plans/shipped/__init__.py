"""The model-authored lessons that every teacher starts with."""

from designer.plans.shipped.writing import ShippedPlan, Unit

__all__ = ["SHIPPED", "UNITS", "ShippedPlan", "Unit"]

UNITS: tuple[Unit, ...] = ()
SHIPPED = {plan.slug: plan for unit in UNITS for plan in unit.plans}
