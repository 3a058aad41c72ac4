"""Edits that change only the buttons, and sends that make no sound."""

from tests.kit import virtual_time
from tests.sim.client import checked_api, keyboard


async def test_a_keyboard_is_edited_alone_and_only_an_accepted_edit_costs_budget():
    async with checked_api() as call:

        async def edit(number, **markup):
            where = {"chat_id": call.group.id, "message_id": number}
            return await call("editMessageReplyMarkup", **where, **markup)

        started, own = virtual_time.now(), (await call.send())["message_id"]
        assert "not modified" in await edit(own)
        assert "can't be edited" in await edit(call.kari.say("mine").id)
        assert "to edit not found" in await edit(99)
        for data in "abcd":
            edited = await edit(own, reply_markup=keyboard(data))
            assert (edited["text"], edited["reply_markup"]) == ("hi", keyboard(data))
        assert virtual_time.now() == started
        await edit(own)
        assert virtual_time.now() == started + 5 and call.ola.last.buttons == []


async def test_only_an_ordinary_send_can_be_silent():
    async with checked_api() as call:
        trigger = await call.trigger()
        await call.send(disable_notification=True)
        await call.send(disable_notification=True, ephemeral_message_parameters=trigger)
        assert [message.silent for message in call.kari.screen()] == [False, True, False]
