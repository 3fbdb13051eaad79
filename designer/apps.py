from django.apps import AppConfig


class DesignerConfig(AppConfig):
    name = "designer"

    def ready(self) -> None:
        from classroom import games
        from designer.models.rounds import Round
        from designer.registration import DESIGNER
        from designer.rounds.hosts import HOSTS
        from designer.tables.hosting import TABLE

        games.register(DESIGNER)
        HOSTS[Round.Mode.TABLE] = TABLE
