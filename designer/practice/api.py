from django.http import HttpRequest, HttpResponse
from ninja import Router

from designer.practice import hints
from live.access import Who
from live.routes import answers, caller, callers, respond

router = Router(tags=["practice"])


@router.post(
    "/practice/{id:round_id}/hint", response=answers(hints.HintView), auth=callers(Who.STUDENTS)
)
def hint(request: HttpRequest, round_id: str) -> HttpResponse:
    """For one's own practice sheet. Send it again until the answer is `ready`."""
    return respond(hints.ask_for_hint(caller(request), round_id))
