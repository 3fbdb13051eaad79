from designer.models import debrief, practice, rounds, studio, tables

__all__ = ["debrief", "practice", "rounds", "studio", "tables"]
