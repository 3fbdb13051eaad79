from django.apps import AppConfig


class LtiConfig(AppConfig):
    name = "lti"

    def ready(self) -> None:
        from classroom import add_ons
        from lti.add_on import LTI

        add_ons.register(LTI)
