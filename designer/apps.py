from django.apps import AppConfig


class DesignerConfig(AppConfig):
    name = "designer"

    def ready(self) -> None:
        from classroom import games
        from designer.registration import DESIGNER

        games.register(DESIGNER)
