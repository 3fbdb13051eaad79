import pytest
from django.template import engines
from django.utils import translation


def template(source):
    return engines["django"].from_string(source)


def test_a_kept_part_sees_only_its_values_and_escapes_them():
    page = template("{% kept title=name %}{{ title }}|{{ secret }}{% endkept %}")
    assert page.render({"name": "<b>", "secret": "Ada's"}) == "&lt;b&gt;|"
    assert page.render({"name": "7B"}) == "7B|"


def test_it_is_rendered_once_for_each_language_and_set_of_values(monkeypatch):
    page = template('{% kept n=n %}{% translate "Home" %} {{ n }}{% endkept %}')
    inside = page.template.nodelist[0].nodelist
    rendered, render = [], inside.render
    monkeypatch.setattr(inside, "render", lambda context: rendered.append(1) or render(context))
    shown = []
    for language, number in [("en", 1), ("es", 1), ("en", 2)] * 2:
        with translation.override(language):
            shown.append(page.render({"n": number}))
    assert shown == ["Home 1", "Inicio 1", "Home 2"] * 2
    assert len(rendered) == 3


def test_a_value_that_could_change_is_refused():
    with pytest.raises(TypeError, match="only values that cannot change"):
        template("{% kept names=names %}{% endkept %}").render({"names": ["Ada"]})
