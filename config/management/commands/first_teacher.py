from typing import Any

from django.core.management import BaseCommand

from classroom import addresses
from classroom.accounts.links import first_teacher_path
from config.environment import SetupError
from config.upgrading import upgrade


class Command(BaseCommand):
    help = "Print a link that makes the site's first teacher, who invites the others."

    def handle(self, *args: Any, **options: Any) -> None:
        upgrade()
        if not (path := first_teacher_path()):
            raise SetupError("This site has its first teacher, who can invite others.")
        self.stdout.write(addresses.for_commands() + path)
