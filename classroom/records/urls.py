from django.urls import URLPattern
from ninja import Router

router = Router(tags=["leaderboards"])

urlpatterns: list[URLPattern] = []
