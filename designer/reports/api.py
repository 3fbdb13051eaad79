from django.http import HttpRequest, StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from ninja import Router

from classroom import lookups
from classroom.records import terms
from designer.reports import raw_data
from live.access import Who
from live.routes import answers, caller, callers

router = Router(tags=["data"])

ZIP = "application/zip"
A_FILE = {"description": "OK", "content": {ZIP: {"schema": {"type": "string", "format": "binary"}}}}


@router.get(
    "/classes/{id:class_id}/data",
    response=answers(None),
    auth=callers(Who.TEACHERS),
    url_name="classes-data",
    openapi_extra={"responses": {200: A_FILE}},
)
def class_data(
    request: HttpRequest, class_id: str, term: str = "", text: bool = False
) -> StreamingHttpResponse:
    """A Frictionless Data Package of the current term, unless `term` is the id of another.
    `text` adds what people wrote."""
    classroom = lookups.taught_class(caller(request), class_id)
    chosen = terms.chosen(classroom, term)
    filename = slugify(f"{classroom} {chosen} data", allow_unicode=True) + ".zip"
    headers = {
        "Content-Disposition": content_disposition_header(True, filename),
        "Content-Encoding": "identity",  # Or the middleware would compress it again.
    }
    return StreamingHttpResponse(raw_data.download(chosen, with_text=text), ZIP, headers=headers)
