"""What Telegram's apps do, although the Bot API's description does not say so."""

import pytest

from tests.kit.anywhere import listen
from tests.sim.client import api, article, checked_api
from tests.sim.test_sounds import mention

LINK = "https://t.me/vri_sim_bot?start=table"


@pytest.mark.parametrize(("text", "opened"), [("", LINK), ("You're in!", "")])
async def test_an_answers_link_is_opened_only_if_it_has_no_text(text, opened):
    async with checked_api() as call:
        tap = call.world.taps[(await call.trigger())["callback_query_id"]]
        assert await call("answerCallbackQuery", callback_query_id=tap.id, text=text, url=LINK)
        assert (tap.toast, tap.url) == (text, opened)


async def test_a_new_ephemeral_message_rings_although_it_was_sent_as_silent():
    async with checked_api() as call:
        trigger = await call.trigger()
        heard = listen(call, [call.kari, call.ola])
        await call.send(ephemeral_message_parameters=trigger, disable_notification=True)
        assert heard() == {"K": 1, "O": 0}


async def test_whoever_has_muted_the_bot_too_hears_no_mention_in_a_muted_group():
    async with checked_api() as call:
        heard = listen(call, [call.ola])
        call.group.muted_by = {call.ola.user.id}
        call.ola.private().chat.muted_by = {call.ola.user.id}
        await call.send(**mention(call.ola))
        assert heard() == {"O": 0}


async def test_a_bare_command_that_another_bot_lists_too_is_sent_in_public():
    async with checked_api() as call:
        listed = [{"command": c, "description": c, "is_ephemeral": True} for c in ("help", "new")]
        await call("setMyCommands", commands=listed)
        call.group.other_bots_commands = {"/help"}
        said = [call.kari.say(text) for text in ("/help", "/help@vri_sim_bot", "/new")]
        assert [each.visible_to(call.ola.user.id) for each in said] == [True, False, False]


async def offered(call, text=""):
    query = call.kari.query(text)
    fields = {"results": [article()], "cache_time": 0, "is_personal": True}
    await call("answerInlineQuery", inline_query_id=query.id, **fields)
    return query.answer


@pytest.mark.parametrize("reused", [False, True])
async def test_an_app_may_show_an_inline_answer_again_that_was_not_to_be_cached(reused):
    async with checked_api(inline_answers_reused=reused) as call:
        await call("setMySettings", supports_inline_queries=True)
        first = await offered(call)
        assert call.kari.query().answer is (first if reused else None)


async def test_a_chosen_result_is_reported_only_if_the_bot_has_asked():
    async with api() as call:
        await call("setMySettings", supports_inline_queries=True)
        (result,) = (await offered(call, "mao")).results
        kari, _ = call.pair()
        call.updates()
        kari.choose(result)
        assert call.updates() == []
        assert "invalid" in await call("setMySettings", inline_feedback_share_denominator=2)
        await call("setMySettings", inline_feedback_share_denominator=1)
        posted = kari.choose(result)
        (chosen,) = (update["chosen_inline_result"] for update in call.updates())
        assert chosen["query"] == "mao"
        assert call.world.inline_messages[chosen["inline_message_id"]] is posted
