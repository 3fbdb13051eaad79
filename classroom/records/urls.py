from django.urls import URLPattern

from classroom.records.api import router

__all__ = ["router", "urlpatterns"]

urlpatterns: list[URLPattern] = []
