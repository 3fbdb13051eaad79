from django.urls import include, path

from designer.debrief.api import router as debrief
from designer.practice.api import router as practice
from designer.reports.api import router as reports
from designer.rounds.api import router as rounds
from designer.studio.api import router as studio
from designer.tables.api import router as tables
from designer.tables.overview import router as overview
from designer.together.api import router as together

routers = [rounds, tables, overview, studio, practice, debrief, together, reports]

AREAS = (
    *("rounds", "together", "tables", "studio", "homework", "practice", "debrief", "paper"),
    *("plans", "reports"),
)

urlpatterns = [path("", include(f"designer.{area}.urls")) for area in AREAS]
