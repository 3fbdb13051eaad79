import pytest
from django.db.models import Count, Q

from classroom.models import Student
from designer.models.rounds import Round, Sheet
from live import prepared
from live.prepared import Prepared

students = Student.objects


def fields(rows):
    return [{f.name: getattr(row, f.attname) for f in row._meta.fields} for row in rows]


@pytest.mark.parametrize(
    "query",
    [
        lambda room, name: students.filter(classroom=room, name=name),
        lambda room, name: students.filter(name=name).filter(classroom=room),
        lambda room, name: students.filter(classroom=room, name=name).only("alias"),
        lambda room, name: students.filter(classroom=room, extra_time=0).exclude(name=name),
        lambda room, name: students.filter(classroom=room, extra_time=1).exclude(name=name),
        lambda room, name: students.filter(Q(name="1") | Q(name=name), classroom=room),
        lambda room, name: students.admitted().filter(classroom__id=room, name__gte=name)[:2],
        lambda room, name: Sheet.objects.filter(round__classroom=room, student__name=name),
        lambda room, name: Round.objects.filter(classroom=room, status="scored").exclude(
            title=name
        ),
    ],
)
def test_it_finds_what_the_orm_finds(klass, other_class, query):
    klass.add("1")
    students.filter(name="Cy").update(extra_time=1)
    klass.play_round({klass.students[0]: 30, klass.students[1]: 20})
    cases = [(room.id, name) for room in (klass, other_class) for name in ("Ada", "Ben", "Oz")]
    ready = Prepared(query)
    assert any(query(*case) for case in cases)
    for case in cases:
        assert fields(ready.all(*case)) == fields(query(*case))


@pytest.mark.parametrize(
    "query",
    [
        lambda name: students.filter(name__startswith=name),
        lambda name: students.filter(name=name.upper()),
        lambda name: students.filter(name="Ada"),
        lambda name: students.filter(name=name).annotate(played=Count("results")),
        lambda name: students.filter(name=name).values("id"),
    ],
)
def test_a_query_that_it_would_get_wrong_is_refused(db, query):
    with pytest.raises(TypeError, match="A prepared query must"):
        Prepared(query).all("Ada")


def test_a_list_of_any_length_is_one_query_and_few_statements(klass, django_assert_num_queries):
    names = [f"Student {number:02}" for number in range(20)]
    for name in names:
        klass.add(name)
    ready = Prepared(lambda room, *names: students.filter(classroom=room, name__in=names))
    for count in range(len(names) + 1):
        with django_assert_num_queries(min(count, 1)):
            assert [each.name for each in ready.all(klass.id, *names[:count])] == names[:count]
    assert len(ready._compiled) == len([0, 1, 2, 4, 8, 16, 32])


def test_related_rows_come_with_it(klass, django_assert_num_queries):
    klass.start_round()
    ready = Prepared(
        lambda room: Round.objects.filter(classroom=room).select_related(
            "activity", "designer", "classroom"
        )
    )
    with django_assert_num_queries(1):
        round = ready.first(klass.id)
        related = [round.activity, round.classroom]
        assert round.designer is None
    assert fields(related) == fields([Round.objects.get().activity, Round.objects.get().classroom])


def test_an_update_changes_only_its_fields_of_its_row(klass):
    ada = students.get(name="Ada")
    ada.name, ada.hidden, ada.extra_time = "Eve", True, 50
    prepared.update(ada, ("name", "hidden"))
    assert list(students.values_list("name", "hidden", "extra_time")) == [
        ("Ben", False, 0),
        ("Cy", False, 0),
        ("Eve", True, 0),
    ]
