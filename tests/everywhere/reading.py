"""What a person can read in a response, and the forms that it offers."""

import json
from dataclasses import dataclass, field
from html.parser import HTMLParser

TEXT_ATTRIBUTES = {
    *("aria-label", "title", "placeholder", "alt"),
    *("data-confirm", "data-detail", "data-yes"),
}


@dataclass
class Form:
    method: str
    action: str
    fields: dict = field(default_factory=dict)  # As a browser would send them, untouched.
    required: list = field(default_factory=list)
    buttons: list = field(default_factory=list)  # Each is its own address, and what it adds.

    def add(self, name, value):
        self.fields.setdefault(name, []).append(value)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.texts, self.filled_in, self.data, self.forms = [], [], {}, []
        self.language, self.is_wall = None, False
        self._form = self._select = None
        self._quoting = False  # In an article that says it is in another language.
        self._tag, self._attributes = "", {}
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self._tag, self._attributes = tag, dict(attributes)
        has = self._attributes
        self.texts += [text for name, text in attributes if name in TEXT_ATTRIBUTES and text]
        if tag == "html":
            self.language, self.is_wall = has["lang"], has.get("class") == "wall"
        elif has.get("lang", self.language) != self.language and tag == "article":
            self._quoting = True
        elif tag == "form":
            self._form = Form(has.get("method", "get"), has.get("action", ""))
            self.forms.append(self._form)
        elif self._form and "disabled" not in has:
            self._control(self._form, tag, has)

    def _control(self, form, tag, has):
        name, value = has.get("name"), has.get("value")
        if name and "required" in has:
            form.required.append(name)
        if tag == "button" and has.get("type") != "button":
            form.buttons.append(
                (has.get("formaction", form.action), {name: value or ""} if name else {})
            )
        elif tag == "select":
            self._select = name
        elif tag == "option" and self._select:
            if "selected" in has or self._select not in form.fields:
                form.fields[self._select] = [value]
        elif tag == "input" and has.get("type") in ("checkbox", "radio"):
            if name and "checked" in has:
                form.add(name, value or "on")
        elif tag in ("input", "textarea") and name and has.get("type") != "file":
            form.add(name, value or "")
            if value and has.get("type", "text") == "text":
                self.filled_in.append(value)

    def handle_endtag(self, tag):
        self._tag = ""
        if tag == "form":
            self._form = None
        elif tag == "article":
            self._quoting = False

    def handle_data(self, text):
        if self._tag == "script" and self._attributes.get("type") == "application/json":
            self.data[self._attributes["id"]] = json.loads(text)
        elif self._tag not in ("script", "style") and text.strip() and not self._quoting:
            self.texts.append(text.strip())

    def form_with(self, name):
        (form,) = (form for form in self.forms if name in form.fields)
        return form


def records(data):
    """Every object in some JSON."""
    if isinstance(data, dict):
        yield data
    if isinstance(data, dict | list):
        for child in data.values() if isinstance(data, dict) else data:
            yield from records(child)


def leaves(data, name=""):
    """Every plain value in some JSON, with the name of its field."""
    if isinstance(data, dict):
        for key, child in data.items():
            yield from leaves(child, key)
    elif isinstance(data, list):
        for child in data:
            yield from leaves(child, name)
    else:
        yield name, data
