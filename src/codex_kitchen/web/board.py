"""The board's pages. A browser polls them, and each request only reads the journal and leaves.

So no run ever waits for a reader, or knows of one.
"""

import hashlib
import time
from collections.abc import Callable
from functools import lru_cache
from urllib.parse import parse_qsl

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from codex_kitchen.engine.pipelines import Pipelines
from codex_kitchen.errors import BadInput, KitchenError
from codex_kitchen.fleet import overview
from codex_kitchen.recipes.model import Recipe
from codex_kitchen.web import actions, list_view, rendering, run_view

# The characters of transcript in one answer, and the steps on a page.
_ROOM, _MOST_STEPS = 100_000, 1000
_LARGEST_FORM = 1 << 20
_LARGEST_NUMBER = 10**15


def application(root: str) -> Starlette:
    """`root` is the path that all of it lies under."""
    pages = _Pages(root)
    routes = [
        Route("/", pages.everything),
        Route("/fleets/{id}", pages.fleet),
        Route("/runs/{id}", pages.run),
        Route("/runs/{id}/steps/{number:int}", pages.step),
        Route("/runs/{id}/{action}", pages.act, methods=["POST"]),
        Mount("/static", StaticFiles(directory=rendering.STATIC)),
    ]
    handlers = {KitchenError: pages.error, 404: pages.error}
    return Starlette(routes=[Mount(root, routes=routes)], exception_handlers=handlers)


class _Pages:
    def __init__(self, root: str) -> None:
        self._root = root

    def everything(self, request: Request) -> Response:
        with Pipelines() as pipelines:
            page = self._render("list.html", list_view.everything(pipelines, _pages(request)))
        return _if_changed(request, page, lambda: page)

    def fleet(self, request: Request) -> Response:
        with Pipelines() as pipelines:
            if not (fleet := overview.find(pipelines, request.path_params["id"])):
                raise BadInput("There is no such fleet.")
            page = self._render("fleet.html", list_view.of_fleet(pipelines, fleet, _pages(request)))
        return _if_changed(request, page, lambda: page)

    def run(self, request: Request) -> Response:
        with Pipelines() as pipelines:
            row = pipelines.current(pipelines.get(request.path_params["id"]))
            # The row changes with every step. A running step's clock moves on without it.
            clock = int(time.time()) if row.status == "running" else 0
            outline = pipelines.describe(row.id, brief=True)
            stamp = repr(
                (row, clock, outline["holdings"], outline["unread_remarks"], outline["pruned"])
            )

            def page() -> str:
                pipeline = pipelines.describe(row.id, latest_steps=_MOST_STEPS)
                values = run_view.values_of(pipelines, pipeline, _recipe(row.id, row.digest))
                values |= {"in_hand": run_view.step_in_hand(pipeline), "budget": row.budget}
                return self._render("run.html", values)

            return _if_changed(request, stamp, page)

    def step(self, request: Request) -> Response:
        """The newest part of its transcript between `after` and `before`, and its result."""
        number = min(request.path_params["number"], _LARGEST_NUMBER)
        after, before = _number(request, "after"), _number(request, "before")
        with Pipelines() as pipelines:
            row = pipelines.get(request.path_params["id"])
            body = run_view.body_of(pipelines, row.id, number, _ROOM, after=after, before=before)
        return HTMLResponse(self._render("step_news.html", {"body": body, "after": after}))

    async def act(self, request: Request) -> Response:
        body = b""
        async for piece in request.stream():
            if len(body := body + piece) > _LARGEST_FORM:
                return JSONResponse({"message": "That is too long."}, 413)
        form = dict(parse_qsl(body.decode(errors="replace")))
        # A browser sends each line's end as CR LF.
        form = {name: text.replace("\r\n", "\n") for name, text in form.items()}

        def perform() -> str:
            with Pipelines() as pipelines:
                pipeline_id, action = request.path_params["id"], request.path_params["action"]
                return actions.perform(pipelines, pipeline_id, action, form)

        try:
            return JSONResponse({"message": await run_in_threadpool(perform)})
        except KitchenError as error:
            return JSONResponse({"message": str(error)}, 409)

    def error(self, request: Request, error: Exception) -> Response:
        is_ours = isinstance(error, KitchenError)
        message = str(error) if is_ours else "There is no such page."
        status = 500 if is_ours and not isinstance(error, BadInput) else 404
        return HTMLResponse(self._render("error.html", {"message": message}), status)

    def _render(self, template: str, values: dict[str, object]) -> str:
        return rendering.render(template, root=self._root, **values)


@lru_cache(32)
def _recipe(pipeline_id: str, digest: str) -> Recipe:
    """Compiling it takes longer than the rest of its page."""
    with Pipelines() as pipelines:
        return pipelines.recipe_of(pipelines.get(pipeline_id))


def _if_changed(request: Request, stamp: str, page: Callable[[], str]) -> Response:
    tag = f'"{hashlib.sha256(stamp.encode()).hexdigest()[:32]}"'
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers={"ETag": tag})
    return HTMLResponse(page(), headers={"ETag": tag})


def _pages(request: Request) -> dict[str, int]:
    return {name: _number(request, name) for name in request.query_params}


def _number(request: Request, name: str) -> int:
    text = request.query_params.get(name, "")
    return min(int(text[:20]), _LARGEST_NUMBER) if text.isascii() and text.isdigit() else 0
