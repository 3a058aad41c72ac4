"""An event loop on the real clock that outlives a test, so that tests can share a browser."""

import asyncio


async def leaving_no_tasks(test):
    """Runs a test, and then cancels the tasks that it left behind, as `asyncio.run` would."""
    earlier = asyncio.all_tasks()
    try:
        await test
    finally:
        left = asyncio.all_tasks() - earlier
        for task in left:
            task.cancel()
        await asyncio.gather(*left, return_exceptions=True)
