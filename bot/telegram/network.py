"""Chooses the certificates and the proxy for reaching Telegram, and words connection errors."""

import os
import ssl
from functools import cache
from urllib.parse import urlsplit
from urllib.request import getproxies_environment, proxy_bypass_environment  # type: ignore[attr-defined]

import aiohttp
import certifi


@cache
def trusted() -> ssl.SSLContext:
    """Trusts both the system's certificates and certifi's.

    A company proxy's certificate is in the system's store, but python.org's build for macOS cannot
    see that store.
    """
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def proxy_for(url: str) -> str | None:
    """Returns the proxy to use, if any. aiohttp's `trust_env` would look it up on every call."""
    proxies = getproxies_environment()
    proxy = proxies.get("https", "").strip()
    if not proxy or not url.startswith("https:") or is_exempt(url, proxies.get("no", "")):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def is_exempt(url: str, no_proxy: str) -> bool:
    address = urlsplit(url)
    host = f"{address.hostname}:{address.port or 443}"
    return bool(proxy_bypass_environment(host, {"no": no_proxy}))


def cause(error: Exception, *, proxied: bool) -> str:
    """Describes the error without its own text, which can hold the URL and so the token."""
    match error:
        case aiohttp.ClientConnectorCertificateError(certificate_error=refusal):
            why = getattr(refusal, "verify_message", "not trusted")
            return f"certificate verify failed for {error.host}: {why}"
        case aiohttp.ClientHttpProxyError():
            return f"the proxy at HTTPS_PROXY answered HTTP {error.status}"
        case aiohttp.ClientConnectorError():
            whom = "the proxy at " if proxied and not isinstance(error, ssl.SSLError) else ""
            return f"cannot connect to {whom}{error.host}:{error.port}: {reason(error.os_error)}"
        case aiohttp.ClientResponseError():
            return "the answer is not HTTP"
        case aiohttp.ServerDisconnectedError():
            return "the server hung up"
        case OSError():
            return reason(error)
    return type(error).__name__


def reason(error: OSError) -> str:
    """Describes the error by its number, since asyncio's text is only "Connect call failed"."""
    if isinstance(error, ssl.SSLError):
        return f"TLS failed with {getattr(error, 'reason', None) or type(error).__name__}"
    if error.errno and error.errno > 0:
        return os.strerror(error.errno)
    return error.strerror or type(error).__name__
