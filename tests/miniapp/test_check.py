from contextlib import asynccontextmanager
from dataclasses import replace

import pytest
from aiohttp import ClientSession, web

from bot.config import Config
from bot.miniapp.check import findings
from bot.ops.check import check
from bot.web import serving
from tests.kit.processes import free_port
from tests.miniapp.kit import mini_app_evening

pytestmark = pytest.mark.real_time
IN_BOTFATHER = True


@pytest.mark.parametrize(
    ("url", "in_botfather", "verdict", "words"),
    [
        ("", False, "ok", "off"),
        ("", True, "note", "MINI_APP_URL is not set"),
        ("http://example.org/", True, "FIX", "https://"),
        ("https://example.org/metrics", True, "FIX", "/metrics"),
        ("https://example.org/{x}", True, "FIX", "a plain one"),
        ("https://127.0.0.1:1/", None, "FIX", "Configure Mini App"),
        ("https://127.0.0.1:1/", True, "ok", "must be MINI_APP_URL"),
    ],
)
async def test_check_says_what_is_missing(url, in_botfather, verdict, words):
    config = Config(token="1:a", api_url="http://127.0.0.1:1", mini_app_url=url, port=free_port())
    found, text = (await findings(config, in_botfather))[-1]
    assert found == verdict and words in text


@asynccontextmanager
async def site_with(handler):
    site = web.Application()
    site.add_routes([web.get("/{path:.*}", handler)])
    async with serving(site, "127.0.0.1", 0) as port:
        yield f"http://127.0.0.1:{port}/table"


async def another_site(_):
    return web.Response(text="<title>Welcome to nginx!</title>")


async def bad_gateway(_):
    return web.Response(status=502)


def without_websockets(origin):
    async def forward(request):
        async with ClientSession(origin) as session, session.get(request.path) as reply:
            return web.Response(status=reply.status, body=await reply.read())

    return forward


async def test_check_visits_the_page_and_its_socket_or_says_why_it_cannot(tmp_path, capsys):
    async with mini_app_evening() as night:
        config = replace(night.config, **night.app_config, data_dir=tmp_path)
        nowhere = f"http://127.0.0.1:{free_port()}/table"

        async def says(url, *words, code=1, **changes):
            assert await check(replace(config, mini_app_url=url, **changes)) == code
            said = capsys.readouterr().out
            assert [each for each in words if each not in said] == []

        await says(nowhere, "Connection refused", "serves the page here", "address is wrong")
        await says(config.mini_app_url, "the page and its socket answer", code=0)
        await says(config.mini_app_url.replace("http", "https"), "TLS failed", "certificate")
        async with site_with(another_site) as url:
            await says(url, "some other page (HTTP 200)", f"must lead to port {config.port}")
        async with site_with(without_websockets(f"http://127.0.0.1:{config.port}")) as url:
            await says(url, "shows the page", "pass WebSockets")
        async with site_with(bad_gateway) as url:
            await says(url, "HTTP 502", "does not lead to port")
            await says(url, "HTTP 502", "not running here", port=free_port())
        await says(nowhere, "not running here", port=free_port())
        (_, text), _ = await findings(replace(config, token="1:other"), IN_BOTFATHER)
        assert "a bot with another token" in text
