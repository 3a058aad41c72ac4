"""The simulator's HTTP server, with latency and injected faults."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Literal
from urllib.parse import parse_qsl

from aiohttp import web

from bot.sim.telegram.content import Json
from bot.sim.telegram.errors import ApiError, bad, flood
from bot.sim.telegram.methods import METHODS
from bot.sim.telegram.world import TOKEN, World
from bot.web import serving

# "timeout" hangs up without acting. "lost" acts and then hangs up, so the bot cannot tell.
Mishap = Literal["429", "502", "timeout", "lost"]
_TEXT_FIELDS = (
    "text",
    "parse_mode",
    "url",
    "secret_token",
    "callback_query_id",
    "inline_query_id",
    "inline_query_placeholder",
    "next_offset",
    "language_code",
    "description",
    "short_description",
)


@dataclass
class Call:
    method: str
    fields: Json
    at: float
    status: int = 0
    result: object = None  # A failed call has the error's description here.
    took: float = 0


class Server:
    def __init__(self, world: World) -> None:
        self.world = world
        self.watchers: list[Callable[[Call], None]] = []  # They hear of each finished call.
        self.mishap: Callable[[Call], Mishap | None] = lambda call: None
        # This can answer in Telegram's place with a status and a body, as a proxy might.
        self.impostor: Callable[[Call], tuple[int, str] | None] = lambda call: None
        self.hang = 25.0  # A "timeout" or "lost" call is silent for this many seconds.

    @asynccontextmanager
    async def running(self) -> AsyncIterator[str]:
        """Yields the address for TELEGRAM_API_URL."""
        app = web.Application()
        app.router.add_route("*", "/bot{token}/{method}", self._handle)
        async with serving(app, "127.0.0.1", 0) as port:
            try:
                yield f"http://127.0.0.1:{port}"
            finally:
                await self.world.delivery.close()

    async def _handle(self, request: web.Request) -> web.Response:
        call = Call(request.match_info["method"], await _fields(request), self.world.clock())
        if answer := self.impostor(call):
            return web.Response(status=answer[0], text=answer[1])
        mishap = self.mishap(call)
        if delay := self.world.switches.latency / 2:
            await asyncio.sleep(delay)
        body = dict[str, object]()
        headers = {}
        try:
            if mishap in (None, "lost"):
                call.result = await self._run(request.match_info["token"], call)
                call.status = 200
                body = {"ok": True, "result": call.result}
            elif mishap != "timeout":
                raise flood(3) if mishap == "429" else ApiError(502, "Bad Gateway")
        except ApiError as error:
            call.status = error.code
            call.result = error.description
            body = {"ok": False, "error_code": error.code, "description": error.description}
            body |= {"parameters": error.parameters} if error.parameters else {}
            if error.code == 429:
                headers["Retry-After"] = str(error.parameters["retry_after"])
        call.took = self.world.clock() - call.at
        for watcher in self.watchers:
            watcher(call)
        if mishap in ("timeout", "lost"):
            await asyncio.sleep(self.hang)
            if request.transport:
                request.transport.abort()
        elif delay:
            await asyncio.sleep(delay)
        return web.json_response(body, status=call.status or 504, headers=headers)

    async def _run(self, token: str, call: Call) -> object:
        if token != TOKEN:
            detail = "" if token.partition(":")[0].isdigit() else ": invalid token specified"
            raise ApiError(401, f"Unauthorized{detail}")
        name = call.method.lower()
        switched_off = "ephemeral" in name and not self.world.switches.ephemeral_support
        if name not in METHODS or switched_off:
            raise ApiError(404, "Not Found: method not found")
        try:
            return await METHODS[name](self.world, call.fields)
        except (KeyError, TypeError, ValueError, AttributeError):
            raise bad("can't parse the request's parameters") from None


async def _fields(request: web.Request) -> Json:
    text = await request.text()
    if request.content_type == "application/json":
        return dict(json.loads(text))
    fields: Json = dict(parse_qsl(text or request.query_string))
    for name, value in fields.items():
        if name not in _TEXT_FIELDS:
            with suppress(ValueError):
                fields[name] = json.loads(value)
    return fields
