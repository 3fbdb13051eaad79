from django.urls import path

from classroom.joining import pages

urlpatterns = [
    path("", pages.welcome, name="welcome"),
    path("join/<slug:code>/", pages.join, name="join"),
    path("seat/<slug:code>/", pages.personal_link, name="personal-link"),
    path("home/", pages.home, name="home"),
]
