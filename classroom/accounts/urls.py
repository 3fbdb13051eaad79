from django.urls import path

from classroom.accounts import language_page, own_pages, owner_pages, pages

urlpatterns = [
    path("link/<slug:secret>/", pages.follow_link, name="link"),
    path("sign-in/", pages.sign_in, name="sign-in"),
    path("teach/", pages.teach, name="teach"),
    path("sign-out/", pages.sign_out, name="sign-out"),
    path("language/", language_page.language, name="language"),
    path("account/", own_pages.account, name="account"),
    path("account/name/", own_pages.change_name, name="change-name"),
    path("account/password/", own_pages.change_password, name="change-password"),
    path("account/device/", own_pages.own_device, name="own-device"),
    path("account/elsewhere/", own_pages.sign_out_elsewhere, name="sign-out-elsewhere"),
    path("account/tokens/", own_pages.issue_token, name="issue-token"),
    path("account/tokens/<id:token_id>/revoke/", own_pages.revoke_token, name="revoke-token"),
    path("teachers/", owner_pages.teachers, name="teachers"),
]
