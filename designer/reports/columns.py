"""The tables of a class's raw data. Programs rely on these names, so they are not translated."""

from designer.models.rounds import Round, Sheet
from designer.patterns.topics import TOPICS
from designer.reports.package import Column, Table

REQUIRED = {"required": True}
FOR_EXCEL = "utf-8-sig"  # Without the byte-order mark it does not read accents.

ROUND = Column("round", "string", "The round's id.", REQUIRED)
STUDENT = Column("student", "string", "A pseudonym, the same in every download.", REQUIRED)

ROUNDS = Table(
    "rounds",
    "A row for each scored round. A grid is its 36 letters, row by row.",
    [
        ROUND,
        Column("opened_at", "datetime", "When it opened.", REQUIRED),
        Column("mode", "string", "How it was played.", {"enum": Round.Mode.values}),
        Column("symbols", "integer", "How many symbols the set has, from A on."),
        Column("pattern", "string", "The hidden grid.", {"pattern": "[A-F]{36}"}),
        Column("par", "integer", "The solver's score. Empty until it has played."),
        Column("given", "string", "Cells revealed from the start, with spaces between."),
        Column("topic", "string", "Of a starter pattern. Model-labelled.", {"enum": [*TOPICS]}),
        Column("designer", "string", "The pseudonym of the student who designed it, if any."),
        Column("counts", "boolean", "False for a warm-up, practice and a round played together."),
        Column("voided", "boolean", "The teacher took the round out of every total."),
        Column("hidden", "boolean", "The teacher hid the pattern from the class."),
    ],
    key=["round"],
)
SHEETS = Table(
    "sheets",
    "A row for each student who played a round. Cells and symbols are those of `pattern`, "
    "however the student's own copy was turned and shuffled.",
    [
        ROUND,
        STUDENT,
        Column("asked", "integer", "Cells asked for. Given cells are not among them."),
        Column("right", "integer", "Right guesses. 0 on giving up, since none is marked."),
        Column("wrong", "integer", "Wrong guesses, likewise."),
        Column("score", "integer", "Right less wrong."),
        Column("guesses", "string", "A dot is revealed or blank.", {"pattern": "[A-F.]{36}"}),
        Column("team", "string", "Rows with the same one shared a sheet, and repeat its play."),
        Column("handed_in", "boolean", "False if the round closed first."),
        Column("gave_up", "boolean", "The student gave up."),
        Column("voided", "boolean", "The teacher took the sheet, or its round, out of totals."),
        Column("rule_mark", "string", "For the written rule.", {"enum": Sheet.Mark.values}),
    ],
    key=["round", "student"],
    parent=ROUNDS,
)
QUESTIONS = Table(
    "questions",
    "A row for each cell that a student asked for.",
    [
        ROUND,
        STUDENT,
        Column("question", "integer", "From 1. Cells asked for together share a number."),
        Column("at", "datetime", "Empty for a question from before times were kept."),
        Column("cell", "string", "Column, then row: a1 is top left.", {"pattern": "[a-f][1-6]"}),
        Column("prediction", "string", "The guess that stood in the cell, if any."),
        Column("answer", "string", "The symbol that was revealed.", REQUIRED),
    ],
    key=["round", "student", "cell"],
    parent=SHEETS,
)

GUARDED = "An apostrophe is put before whatever a spreadsheet would take for a formula."
TITLES = Table(
    "titles",
    f"What Designers wrote, unless the teacher hid it. {GUARDED}",
    [
        ROUND,
        Column("title", "string", "The pattern's name."),
        Column("rule", "string", "The Designer's rule. [A] stands for a symbol."),
    ],
    key=["round"],
    parent=ROUNDS,
    encoding=FOR_EXCEL,
)
RULES = Table(
    "rules",
    f"The rules that players wrote. {GUARDED}",
    [
        ROUND,
        STUDENT,
        Column("rule", "string", "[A] stands for a symbol of `pattern`."),
        Column("turned", "integer", "Quarter turns clockwise of the copy that it describes."),
    ],
    key=["round", "student"],
    parent=SHEETS,
    encoding=FOR_EXCEL,
)
