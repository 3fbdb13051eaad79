from django.urls import path

from classroom.joining import pages

urlpatterns = [
    path("", pages.welcome, name="welcome"),
    path("join/<slug:code>/", pages.follow_code, name="join"),
    path("seat/<slug:code>/", pages.follow_code, name="personal-link"),
    path("home/", pages.home, name="home"),
]
