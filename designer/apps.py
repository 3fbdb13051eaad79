from django.apps import AppConfig


class DesignerConfig(AppConfig):
    name = "designer"

    def ready(self) -> None:
        from classroom import games
        from designer.game import DESIGNER

        games.register(DESIGNER)
