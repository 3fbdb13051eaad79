import ast
import re
from pathlib import Path
from typing import Any

from django.core.management.commands import makemessages

from config import catalogs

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

    def write_po_file(self, potfile: str, locale: str) -> None:
        if locale in catalogs.WHOLE:
            super().write_po_file(potfile, locale)
            return
        template = Path(potfile)
        everything = template.read_text("utf-8")
        header, *entries = everything.split("\n\n")
        template.write_text("\n\n".join([header, *filter(_is_for_students, entries)]), "utf-8")
        super().write_po_file(potfile, locale)
        template.write_text(everything, "utf-8")


def _is_for_students(entry: str) -> bool:
    sources = " ".join(re.findall(r"^#: (.*)", entry, re.MULTILINE)).split()
    (quoted,) = re.findall(r'^msgid ((?:".*"\n)+)', entry, re.MULTILINE)
    return catalogs.is_for_students(ast.literal_eval(f"({quoted})"), sources)
