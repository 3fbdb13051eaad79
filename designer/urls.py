from django.urls import include, path

from designer.debrief.api import router as debrief
from designer.practice.api import router as practice
from designer.rounds.api import router as rounds
from designer.studio.api import router as studio
from designer.tables.api import router as tables
from designer.tables.overview import router as overview

routers = [rounds, tables, overview, studio, practice, debrief]

urlpatterns = [
    path("", include(f"designer.{area}.urls"))
    for area in ("rounds", "tables", "studio", "homework", "practice", "debrief", "paper")
]
