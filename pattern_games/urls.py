from django.urls import URLPattern
from ninja import Router

routers: list[Router] = []
urlpatterns: list[URLPattern] = []
