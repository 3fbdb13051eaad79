"""The ideas that a round's rival theories fit: worked out when first wanted, then kept."""

from collections.abc import Mapping, Sequence

from common.grids import Grid
from common.text import Text
from designer.models.debrief import TheoryNames
from designer.models.rounds import Round
from designer.rounds.storing import lock_round, save_round
from live.tasks import queue_once
from live.writer import writes

FORMAT = 1


def kept_for(round_id: str) -> dict[str, Text | None]:
    """By a theory's 36 marks. None is a theory that no idea fits."""
    row = TheoryNames.objects.filter(round=round_id).first()
    ideas = row.names["ideas"] if row else {}
    return {marks: idea and Text.from_json(idea) for marks, idea in ideas.items()}


def names_of(round: Round, theories: Sequence[Grid]) -> list[Text | None]:
    """All come at once. Until the pattern is shown, no rival is the only one with a name: the
    class would take that for the answer."""
    kept, keys = kept_for(round.id), ["".join(each) for each in theories]
    if not kept.keys() >= set(keys):
        queue_once("designer.debrief.tasks.name_theories", round.id)
        return [None] * len(keys)
    names = [kept[key] for key in keys]
    # A name that two rivals share does not tell them apart.
    names = [name if names.count(name) == 1 else None for name in names]
    stands_alone = sum(map(bool, names)) == 1 < len(names)
    if stands_alone and not round.has_shown(Round.Shown.PATTERN):
        return [None] * len(keys)
    return names


@writes
def record(round_id: str, names: Mapping[Grid, Text | None]) -> None:
    """In place of those of other theories, from before a sheet was voided."""
    if not Round.objects.filter(id=round_id).exists():
        return
    round = lock_round(round_id)
    ideas = {"".join(grid): name and name.to_json() for grid, name in names.items()}
    stored = {"version": FORMAT, "ideas": ideas}
    TheoryNames.objects.update_or_create(round=round, defaults={"names": stored})
    save_round(round)
