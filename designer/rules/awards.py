"""Ways to do well in a round, besides the highest score."""

from typing import Literal, TypeAlias

from designer.rules.sheet import Play

Award: TypeAlias = Literal["no_mistakes", "beat_the_machine", "personal_best", "changed_my_mind"]


def awards(
    play: Play, score: int, *, par: int | None, best_before: int | None, changed_mind: bool
) -> list[Award]:
    earned: dict[Award, bool] = {
        "no_mistakes": 0 < score == play.filled,
        "beat_the_machine": par is not None and score > max(par, 0),
        "personal_best": best_before is not None and score > best_before,
        "changed_my_mind": changed_mind,
    }
    return [award for award, won in earned.items() if won]
