from typing import Any

from django.core.management.commands import makemessages

# Commands speak English to whoever runs the server.
NOT_THE_SITE = ("bench", "build", "examples", "management", "node_modules", "tests")


class Command(makemessages.Command):
    help = "Bring the .po files up to date with the Python, templates and scripts."

    xgettext_options = [
        *makemessages.Command.xgettext_options,
        "--keyword=say",
        "--keyword=say_count:1,2",
    ]
    # A guessed translation that nobody noticed is worse than a missing one, which a test finds.
    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]

    def handle(self, *args: Any, **options: Any) -> None:
        options["ignore_patterns"] = [*NOT_THE_SITE]
        options |= {"all": not options["locale"], "no_wrap": True, "no_obsolete": True}
        for domain in ("django", "djangojs"):
            super().handle(*args, **options | {"domain": domain, "add_location": "file"})
