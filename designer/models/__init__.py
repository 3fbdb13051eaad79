from designer.models import debrief, practice, rounds, studio, tables, together

__all__ = ["debrief", "practice", "rounds", "studio", "tables", "together"]
