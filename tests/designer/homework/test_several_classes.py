"""One homework for several classes, and its link."""

from datetime import UTC, datetime

import pytest
from django.urls import reverse

from designer.models.rounds import Round
from tests.cast import STRIPES, Class
from tests.designer.homework.test_homework import clock, post, set_homework  # noqa: F401


@pytest.fixture
def tokyo(klass):
    second = Class(["Dai"], teacher=klass.teacher)
    second.set(name="8T", time_zone="Asia/Tokyo")
    return second


def link_to(round):
    return reverse("homework-link", args=[round.id])


def test_each_class_gets_it_once_by_its_own_clock(klass, tokyo):
    fields = {"also": [tokyo.id], "key": "k", "needs_rule": "on", "closes": "2030-06-03T16:00"}
    first = set_homework(klass, opens="", **fields)
    assert set_homework(klass, opens="", **fields) == first
    second = Round.objects.exclude(id=first.id).get()
    assert (first.classroom_id, first.deadline) == (klass.id, datetime(2030, 6, 3, 16, tzinfo=UTC))
    assert (second.classroom_id, second.deadline) == (tokyo.id, datetime(2030, 6, 3, 7, tzinfo=UTC))
    assert first.needs_rule
    assert second.needs_rule
    shown = klass.teacher.browser.get(reverse("homework", args=[first.id])).text
    assert all(f'value="http://testserver{link_to(each)}"' in shown for each in (first, second))
    klass.students[0].post(f"rounds/{first.id}/hand-in", grid=STRIPES, rule="Columns")
    classes = klass.teacher.browser.get(reverse("classes")).text
    assert all(f"Due Mon 3 Jun, 16:00 · {number} handed in" in classes for number in (0, 1))


def test_if_one_class_cannot_take_it_none_does(klass, tokyo):
    refused = post(klass, also=[tokyo.id], key="k")  # It is 18:00 there.
    assert "because of 8T: That closing time has already passed." in refused.text
    assert refused.context["form"]["also"].value() == [tokyo.id]
    assert not Round.objects.exists()
    set_homework(klass, also=[tokyo.id], key="k", closes="2030-06-02T16:00")
    assert Round.objects.count() == 2


def test_another_teachers_class_is_refused_and_its_link_is_not_shown(klass, other_class):
    assert "One of those classes is no longer yours." in post(klass, also=[other_class.id]).text
    assert not Round.objects.exists()
    theirs, own = set_homework(other_class), set_homework(klass)
    assert theirs.id not in klass.teacher.browser.get(reverse("homework", args=[own.id])).text
    assert klass.teacher.browser.get(link_to(theirs)).status_code == 404
    assert klass.teacher.browser.get(link_to(own)).url == reverse("homework", args=[own.id])


def send(client, shown, **fields):
    """The page's last form with an action, above the languages, as a browser would send it."""
    above = shown.text.partition('<form class="languages"')[0]
    action = above.rpartition(' action="')[2].partition('"')[0]
    return client.post(action, fields, follow=True)


def test_the_link_leads_through_a_wrong_code_and_a_right_one_to_the_sheet(klass, client):
    round = set_homework(klass, opens="")
    wrong = send(client, client.get(link_to(round), follow=True), code="WRONG")
    assert "That code is not right" in wrong.text
    arrived = send(client, wrong, code=klass.students[0].row.code)
    assert arrived.redirect_chain[-1][0] == round.get_absolute_url()


def test_it_survives_typing_the_class_code_by_mistake(klass, client):
    round = set_homework(klass, opens="")
    joining = send(client, client.get(link_to(round), follow=True), code=klass.row.code)
    assert f'href="/?next={link_to(round)}"' in joining.text


def test_a_student_of_another_class_is_told_so_and_can_change_code(klass, tokyo):
    round, browser = set_homework(klass, opens=""), tokyo.students[0].browser
    klass.set(name="Year Seven")
    told = browser.get(link_to(round))
    assert told.status_code == 404
    assert "This link is not for your class" in told.text
    assert "Year Seven" not in told.text
    arrived = send(browser, send(browser, told), code=klass.students[0].row.code)
    assert arrived.redirect_chain[-1][0] == round.get_absolute_url()


@pytest.mark.parametrize(
    "wanted",
    ["https://elsewhere.test/", "//elsewhere.test/", "/\\x.test", "/classes/", "\0", "home"],
)
def test_a_code_leads_on_to_nothing_but_a_posted_link(klass, client, wanted):
    query, code = {"next": wanted}, {"code": klass.students[0].row.code}
    assert client.post("/", code, query_params=query).url == reverse("home")
    assert client.get("/", query).url == reverse("home")
    assert client.post(reverse("sign-out"), query_params=query).url == "/"
