from designer.models import debrief, plans, practice, rounds, studio, tables, together

__all__ = ["debrief", "plans", "practice", "rounds", "studio", "tables", "together"]
