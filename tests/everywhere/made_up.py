"""A language that is English in Georgian letters, so that any Latin word is an untranslated one."""

import re
from pathlib import Path
from string import ascii_letters

import django
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from django.apps import apps

from tests.test_languages import ROOT, forms, messages

CODE = "xx"
LETTERS = str.maketrans(ascii_letters, "".join(chr(0x10D0 + n) for n in range(26)) * 2)
KEPT = re.compile(r"(%\(\w+\)[\d.]*\w|%\w|\{\w*\}|<[^>]+>|&\w+;|\[[A-F]\])")


def translated(english):
    parts = KEPT.split(english)
    return "".join(part if n % 2 else part.translate(LETTERS) for n, part in enumerate(parts))


def write_catalog(folder, code=CODE, like="es"):
    """It has the messages that the language `like` has."""
    catalog = Catalog(locale="en", fuzzy=False)
    # Django's own catalogs hold the labels and errors of its forms, and the names in dates.
    djangos = [Path(app.path) for app in apps.get_app_configs() if app.name.startswith("django.")]
    folders = [Path(django.__file__).parent / "conf", *djangos]
    sources = [each / "locale/es/LC_MESSAGES/django.po" for each in folders]
    sources.append(ROOT / "locale" / like / "LC_MESSAGES/django.po")
    for source in filter(Path.exists, sources):
        for message in messages(source):
            strings = tuple(map(translated, forms(message.id)))
            string = strings if message.pluralizable else strings[0]
            catalog.add(message.id, string, context=message.context)
    path = folder / code / "LC_MESSAGES" / "django.mo"
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        write_mo(file, catalog)
