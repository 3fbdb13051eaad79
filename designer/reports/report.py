"""What a class's report and a student's hold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from classroom.models import Student
from common.text import Text, say
from designer.patterns.topics import TOPICS
from designer.reports import figures
from designer.reports.figures import Comparison, Ends, Figure, Go, Movement
from designer.reports.reading import Explanation, Record

NO_TOPIC = say("Other patterns")
HEADLINE = "against_par"


@dataclass(frozen=True)
class Topic:
    name: Text
    against_par: Figure | None
    accuracy: Figure | None


@dataclass(frozen=True)
class Summary:
    """Of a class, or of one student."""

    rounds: int
    team_rounds: int
    ends: Ends | None
    comparisons: list[Comparison]
    topics: list[Topic]


@dataclass(frozen=True)
class Explanations:
    """The earliest and the latest, so that nobody has picked the best."""

    early: Explanation
    late: Explanation | None
    written: int


@dataclass(frozen=True)
class StudentReport:
    student: Student
    summary: Summary
    explanations: Explanations | None


@dataclass(frozen=True)
class Line:
    """A student in the class's report, measured at the class's ends of the term."""

    student: Student
    rounds: int
    comparison: Comparison
    explanations: Explanations | None


@dataclass(frozen=True)
class ClassReport:
    summary: Summary
    lines: list[Line]
    movement: Movement | None

    @property
    def explained(self) -> list[Line]:
        return [line for line in self.lines if line.explanations and line.explanations.late]


def of_class(record: Record, students: Sequence[Student], lessons: int | None) -> ClassReport:
    summary, goes = _summary(record.goes, lessons), figures.by_student(record.goes)
    ends = summary.ends.by_student() if summary.ends else {}
    lines = [
        Line(
            student,
            len(goes.get(student.id, ())),
            ends.get(student.id, Ends((), ())).compare(HEADLINE),
            _explanations(record, student),
        )
        for student in students
    ]
    return ClassReport(summary, lines, figures.movement([line.comparison for line in lines]))


def of_students(
    record: Record, students: Sequence[Student], lessons: int | None
) -> list[StudentReport]:
    """Each by the first and last lessons that they came to. It says nothing of classmates."""
    goes = figures.by_student(record.goes)
    return [
        StudentReport(each, _summary(goes.get(each.id, []), lessons), _explanations(record, each))
        for each in students
    ]


def _summary(goes: Sequence[Go], lessons: int | None) -> Summary:
    ends = figures.ends(goes, lessons)
    comparisons = [ends.compare(measure) for measure in figures.MEASURES] if ends else []
    by_topic = figures.grouped(goes, lambda go: go.topic)
    names: Mapping[str, Text] = {**TOPICS, "": NO_TOPIC}
    return Summary(
        rounds=figures.count_rounds(goes),
        team_rounds=figures.count_rounds(go for go in goes if go.in_team),
        ends=ends,
        comparisons=[each for each in comparisons if each.first or each.last],
        topics=[
            Topic(name, figures.figure(HEADLINE, played), figures.figure("accuracy", played))
            for topic, name in names.items()
            if (played := by_topic.get(topic))
        ],
    )


def _explanations(record: Record, student: Student) -> Explanations | None:
    if not (written := record.explanations.get(student.id)):
        return None
    return Explanations(written[0], written[-1] if written[1:] else None, len(written))
