from django.urls import path

from classroom.accounts import pages

urlpatterns = [
    path("link/<slug:secret>/", pages.follow_link, name="link"),
    path("sign-in/", pages.sign_in, name="sign-in"),
    path("sign-out/", pages.sign_out, name="sign-out"),
]
