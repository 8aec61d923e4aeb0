"""The printable worksheet of Lights Out puzzles."""

from typing import Annotated

from flask import Blueprint, Response, request
from pydantic import Field

from lightsout.errors import InputError
from lightsout.lights.worksheet import worksheet
from lightsout.web.fields import Must, Seeded, from_query, whole
from lightsout.web.pages import page

blueprint = Blueprint("worksheet", __name__)


class SheetQuery(Seeded):
    rows: Annotated[int, *whole(1, 12)]
    cols: Annotated[int, *whole(1, 12)]
    par: Annotated[int, *whole(1, 144)]
    count: Annotated[int, *whole(1, 60)]
    title: Annotated[str, Must("text of up to 80 characters")] = Field("Lights Out", max_length=80)


@blueprint.get("/worksheet")
def sheet() -> Response:
    """Show the form and, once it is filled in, the puzzles and their answers."""
    if not request.args.keys() & SheetQuery.model_fields:
        return page("worksheet.html")
    try:
        query = from_query(SheetQuery, skip_blank=True)
        puzzles = worksheet(query.rows, query.cols, query.par, query.count, query.seed)
    except InputError as error:
        return page("worksheet.html", 400, error=error)
    return page("worksheet.html", sheet=query, puzzles=puzzles)
