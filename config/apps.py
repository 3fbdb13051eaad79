from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        from ninja import Schema

        from config import celery  # noqa: F401  Tasks are sent through the app that it makes.

        # Ninja makes a model of each route's answers, which only the OpenAPI description uses.
        Schema.model_config["defer_build"] = True
