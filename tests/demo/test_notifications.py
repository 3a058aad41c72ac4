import pytest

from bot.sim.demo.site import Demo, OpenChat, Wish
from bot.sim.telegram.content import content
from bot.sim.telegram.messaging import edit_message_text, send_message
from bot.sim.telegram.world import Switches, World
from bot.web import serving
from tests.demo.browser import chromium

BOXES = "keys => keys.map(key => key.getBoundingClientRect().toJSON())"


def mention(phone):
    return {"text": f'<a href="tg://user?id={phone.user.id}">You</a>', "parse_mode": "HTML"}


def badges(room):
    return {
        (phone.user.name, chat)
        for phone, unread in zip(room.phones, room.state()["unread"], strict=True)
        for chat in unread
        if unread[chat]
    }


async def test_a_mention_is_marked_until_that_person_looks_at_that_chat():
    room = Demo(world := World())
    await send_message(world, {"chat_id": room.group.id, "text": "Kari"})
    await send_message(world, {"chat_id": room.group.id, **mention(room.phones[1])})
    for look in (OpenChat(0, private=False), OpenChat(1, private=True)):
        await room.grant(Wish(opened=look))
    assert badges(room) == {("Ola", "group")}
    await room.grant(Wish(opened=OpenChat(1, private=False)))
    assert not badges(room)


async def test_an_edit_marks_nothing():
    room = Demo(world := World())
    where = {"chat_id": room.group.id}
    where["message_id"] = (await send_message(world, where | {"text": "Hei"}))["message_id"]
    await edit_message_text(world, where | mention(room.phones[1]))
    assert not badges(room)


async def test_an_ephemeral_message_is_marked_for_its_receiver_whomever_it_mentions():
    room = Demo(world := World())
    kari, ola, *_ = room.phones
    world.post(room.group, world.bot, content(mention(ola)), to=kari.user)
    assert badges(room) == {("Kari", "group")}


async def test_a_private_message_is_marked_unless_it_is_silent_or_ones_own():
    room = Demo(world := World(Switches(limits=False)))
    kari = room.phones[0].private()
    kari.say("/start")
    fields = {"chat_id": kari.chat.id, "text": "Hei"}
    await send_message(world, fields | {"disable_notification": True})
    assert not badges(room)
    await send_message(world, fields)
    assert badges(room) == {("Kari", "private")}


async def test_a_friends_message_is_marked_for_the_other():
    room = Demo(World())
    room.phones[-1].say("Hei")
    assert badges(room) == {("Ingrid", "group")}


@pytest.mark.real_time
@pytest.mark.usefixtures("shared_browser")
async def test_on_a_narrow_page_badges_move_nothing_and_the_bar_is_one_row():
    room = Demo(world := World())
    kari, ola, *_ = room.phones
    async with serving(room.site(), "127.0.0.1", 0) as port, chromium() as browser:
        page = await browser.new_page(viewport={"width": 360, "height": 640})
        await page.goto(f"http://127.0.0.1:{port}/")
        await page.get_by_label("Kari's phone").wait_for()
        buttons, marked = page.locator("button:visible"), page.locator(".unread")
        before = await buttons.evaluate_all(BOXES)
        bar = await page.locator("nav button:visible").evaluate_all(BOXES)
        assert len({box["top"] for box in bar}) == 1 and bar[-1]["right"] <= 360

        world.post(room.group, world.bot, content(mention(kari)))
        world.post(room.group, world.bot, content(mention(ola)))
        world.post(kari.private().chat, world.bot, content({"text": "Hei"}))
        await marked.filter(has_text="Private").wait_for()
        await marked.filter(has_text="Group").wait_for(state="detached")
        assert await marked.all_inner_texts() == ["Kari", "Ola", "Private"]
        assert await buttons.evaluate_all(BOXES) == before

        for label, person in (("Private", "Kari"), ("Ola", "Ola")):
            await page.get_by_role("button", name=label).click()
            await marked.filter(has_text=person).wait_for(state="detached")
        await page.get_by_label("More").click()
        await page.get_by_role("button", name="Admin").click()
        await page.get_by_role("button", name="Admin", pressed=True).wait_for()
        assert room.group.bot_status == "administrator" and not badges(room)

        page.on("dialog", lambda dialog: dialog.accept("Someone with a long name"))
        await page.get_by_label("Add a person").click()
        await page.get_by_label("Someone with a long name's phone").wait_for()
        bar = await page.locator("nav button:visible").evaluate_all(BOXES)
        assert len({box["top"] for box in bar}) == 1 and bar[-1]["right"] <= 360
