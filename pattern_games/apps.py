from django.apps import AppConfig


class PatternGamesConfig(AppConfig):
    name = "pattern_games"

    def ready(self) -> None:
        from classroom import games
        from pattern_games import tasks  # noqa: F401  Gives the sweep its chore.
        from pattern_games.catalogue import GAMES
        from pattern_games.registration import classroom_game

        for rules in GAMES.values():
            games.register(classroom_game(rules))
