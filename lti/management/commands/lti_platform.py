from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.urls import reverse

from classroom import addresses
from config.upgrading import upgrade
from lti import protocol
from lti.models import Permit, Platform
from lti.platforms import managing
from lti.platforms.forms import PlatformForm

FLAGS = {"deployments": "--deployment", "hosts": "--host"}
ADDRESSES = {"Login": "lti-login", "Launch and redirect": "lti-launch", "Public keys": "lti-jwks"}


class Command(BaseCommand):
    help = "Register an LTI 1.3 platform, such as Canvas or Moodle, or list or remove them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        add = actions.add_parser("add", help="register one, or correct and add to it")
        actions.add_parser("list", help="show those that are registered")
        remove = actions.add_parser("remove", help="classes, accounts and seats stay")
        for action in (add, remove):
            action.add_argument("--issuer", required=True, metavar="URL")
            action.add_argument("--client-id", required=True, metavar="ID")
        for flag in ("--auth-url", "--token-url", "--jwks-url"):
            add.add_argument(flag, required=True, metavar="URL")
        repeated: dict[str, Any] = {"action": "append", "default": []}
        add.add_argument(
            "--deployment", dest="deployments", metavar="ID", help="may be repeated", **repeated
        )
        add.add_argument(
            "--host",
            dest="hosts",
            metavar="URL",
            help="another address that the site may contact, such as a school's own Canvas",
            **repeated,
        )
        add.add_argument("--name", help="as teachers know it")
        add.add_argument("--audience", help="of token requests, if not the token URL")

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        upgrade()
        if action == "add":
            self.add(options)
        elif action == "remove":
            self.remove(options["issuer"], options["client_id"])
        else:
            self.stdout.write(
                "\n".join(map(described, Platform.objects.all())) or "There are none."
            )

    def add(self, options: dict[str, Any]) -> None:
        form = PlatformForm(options | {name: "\n".join(options[name]) for name in FLAGS})
        if not form.is_valid():
            raise CommandError(
                " ".join(
                    f"{FLAGS.get(field, '--' + field.replace('_', '-'))}: {errors[0]}"
                    for field, errors in form.errors.items()
                )
            )
        protocol.tool.public_keys()  # So that the next backup has the key.
        self.stdout.write(f"Registered {described(managing.add(form.cleaned_data))}")
        self.stdout.write("Give the platform these addresses:")
        for purpose, name in ADDRESSES.items():
            self.stdout.write(f"  {purpose}: {addresses.for_commands()}{reverse(name)}")

    def remove(self, issuer: str, client_id: str) -> None:
        if not (platform := Platform.objects.filter(issuer=issuer, client_id=client_id).first()):
            raise CommandError(
                "No platform has that issuer and client id. Try `lti_platform list`."
            )
        managing.remove(platform)
        self.stdout.write(
            f"Removed {platform}. Its classes stay, but their students now need their codes, and "
            "their teachers a password from `reset_password`, even if it is registered again."
        )


def described(platform: Platform) -> str:
    lines = [
        f"{platform}: issuer {platform.issuer}, client id {platform.client_id}",
        f"Deployments: {', '.join(platform.allowed(Permit.Kind.DEPLOYMENT)) or 'none'}",
        f"May contact: {', '.join(sorted(platform.origins()))}",
        *(f"Asks for the {each.kind} {each}" for each in platform.permits.filter(given=False)),
    ]
    return "\n  ".join(lines)
