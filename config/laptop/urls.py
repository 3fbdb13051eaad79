from django.urls import path

from config.laptop import pages

urlpatterns = [
    path("network/", pages.network, name="network"),
    path("network/switch/", pages.switch, name="switch-devices"),
    path("network/choose/", pages.choose_network, name="choose-network"),
    path("network/backup/", pages.download_backup, name="download-backup"),
    path("network/stop/", pages.stop, name="stop-site"),
]
