"""python-telegram-bot's requests over aiohttp, which costs a third of httpx's CPU."""

import aiohttp
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData
from yarl import URL

from bot import metrics

# Telegram sleeps through flood waits of up to 8 s. Giving up sooner would send a message twice.
READ_TIMEOUT = 20.0
_FORM = {"Content-Type": "application/x-www-form-urlencoded"}


class Transport(BaseRequest):
    _session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return READ_TIMEOUT

    async def initialize(self) -> None:
        # No limit on connections, or slow chats could use them all up.
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
        )

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        assert self._session, "initialize() comes first"
        fields = request_data.json_parameters if request_data else {}
        body = URL.build(query=fields).raw_query_string.encode()
        limit = aiohttp.ClientTimeout(
            read_timeout if isinstance(read_timeout, float) else READ_TIMEOUT
        )
        status = 0
        try:
            async with self._session.post(url, data=body, headers=_FORM, timeout=limit) as response:
                status = response.status
                return status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except (aiohttp.ClientError, OSError) as error:
            raise NetworkError(type(error).__name__) from None  # its text has the token's URL
        finally:
            metrics.API_CALLS.labels(url.rpartition("/")[2], status).inc()
