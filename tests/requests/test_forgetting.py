"""After /forgetme, no byte of the store names the person."""

import asyncio

import pytest

from bot.painting.budgets import mark_shared
from bot.painting.pace import Pace
from bot.store.records.snapshot import kind_of
from bot.table.actions import Notice
from bot.table.model import HOUR
from tests.kit.anywhere import Friend, friends, gather_by_link, invites
from tests.kit.evening import evening
from tests.kit.stacking import stacking
from tests.kit.stores import everything, get, put
from tests.kit.virtual_time import days_pass
from tests.kit.wording import TEXTS

FLOOD_RECORDS = 100  # seconds
FORGOTTEN = TEXTS["en"].notices[Notice.FORGOTTEN]
SOLO = "Play against computers"


async def traces(night, player):
    await asyncio.sleep(FLOOD_RECORDS)
    signs = str(player.user.id).encode(), player.user.name.encode()
    stored = await everything(night.store)
    return [key for key, value in stored.items() if any(s in key.encode() + value for s in signs)]


def let_keys_expire(night, monkeypatch):
    monkeypatch.setattr("time.time", night.world.clock)


async def test_not_after_a_game_and_a_rematch(monkeypatch):
    async with evening() as night:
        let_keys_expire(night, monkeypatch)
        kari, ola = await night.dealt("5H", ["2H", "9H 6H"])
        await kari.taps("2♥️"), await ola.taps("Play again"), await kari.taps("Settings")
        assert await traces(night, kari)
        await kari.asks_to_be_forgotten()
        assert await traces(night, kari) == []


async def test_not_when_the_bot_cannot_delete_their_hand(monkeypatch):
    async with evening() as night:
        let_keys_expire(night, monkeypatch)
        kari, ola = await night.dealt("5H", ["2H", "9H 6H"])
        night.world.set_bot_status(night.group, ola.user, "kicked")
        await asyncio.sleep(30)
        await kari.private().says("/leave"), await kari.private().asks_to_be_forgotten()
        assert await traces(night, kari) == []


async def test_not_when_they_open_a_panel_before_their_game_ends(monkeypatch):
    async with evening() as night:
        let_keys_expire(night, monkeypatch)
        kari, _ = await night.dealt("5H", ["2H", "9H 6H"])
        await kari.asks_to_be_forgotten(), await kari.says("/settings")
        await kari.taps("2♥️")
        assert await traces(night, kari) == []


async def test_not_when_their_lobbies_expire_while_the_bot_is_off(monkeypatch):
    async with evening() as night:
        let_keys_expire(night, monkeypatch)
        (kari,) = night.people(1)
        alone = kari.private()
        (
            await kari.says("/new"),
            await alone.says("/start"),
            await alone.taps(TEXTS["en"].choose_opponents),
        )
        await kari.asks_to_be_forgotten()
        await night.stop()
        await asyncio.sleep(3700)
        await night.start()
        assert await traces(night, kari) == []


async def test_the_command_only_asks_and_the_answer_takes_the_questions_place():
    async with evening() as night:
        kari, ola = await night.dealt("5H", ["2H", "9H 6H"])
        await kari.taps("2♥️")
        alone = kari.private()
        await alone.says("/forgetme")
        await alone.taps("Close")
        await ola.says("/stats")
        assert "Kari" in ola.last.text and not alone.button("Forget me")
        await alone.asks_to_be_forgotten()
        assert alone.last.text == FORGOTTEN and not alone.last.buttons
        assert await traces(night, kari) == []


async def test_a_stranger_to_a_private_bot_can_answer_the_question():
    async with evening() as night:
        kari, _ = await night.dealt("5H", ["2H", "9H 6H"])
        await kari.taps("2♥️")
        await night.stop()
        await night.start(allowed_chats=frozenset({-1}))
        assert (await kari.private().asks_to_be_forgotten()).toast == FORGOTTEN
        assert await traces(night, kari) == []


async def lobby_in_a_group(night):
    kari, ola = night.people(2)
    await kari.says("/new")
    await ola.taps("Join")
    return kari, ola


async def lobby_of_a_match(night):
    kari, ola = night.people(2)
    await kari.says("/new match")
    await ola.taps("Join")
    return kari, ola


async def lobby_by_link(night):
    kari, ola = friends(night)
    host, link = await invites(kari)
    return host, await ola.opens(link)


async def lobby_inline(night):
    kari, ola = friends(night)
    await kari.posts("Vri")
    return await kari.goes_by("Join"), await ola.goes_by("Join")


@pytest.mark.parametrize("phase", ["lobby", "game", "result", "rematch"])
@pytest.mark.parametrize("who", ["winner", "loser"])
@pytest.mark.parametrize("lobby", [lobby_in_a_group, lobby_of_a_match, lobby_by_link, lobby_inline])
async def test_not_once_the_game_is_over_whatever_the_table_and_the_phase(lobby, who, phase):
    async with evening() as night:
        with stacking("5H", ["2H", "8C 8D 8S"]):  # One such round decides a match.
            kari, ola = await lobby(night)
            asker, other = (kari, ola) if who == "winner" else (ola, kari)

            async def reached(now):
                if now == phase:
                    await asker.asks_to_be_forgotten()

            await reached("lobby")
            await kari.taps("Deal")
        await reached("game")
        await kari.taps("2♥️", pause=8)
        await reached("result")
        await other.taps("Play again")
        await reached("rematch")
        assert await traces(night, asker) == []
        assert await traces(night, other)


@pytest.mark.parametrize("phase", ["lobby", "game", "result"])
async def test_a_solo_game_goes_at_once(phase):
    async with evening() as night:
        alone = night.people(1)[0].private()
        await alone.says("/start")
        with stacking("5H", ["2H", "9C 9D"]):
            await alone.taps("Choose opponents and rules" if phase == "lobby" else SOLO)
        if phase == "result":
            await alone.taps("2♥️")
        await alone.asks_to_be_forgotten()
        assert await traces(night, alone) == []


@pytest.mark.parametrize("when", ["before the last card", "after it"])
async def test_not_after_a_quick_play_again(when):
    async with evening() as night:
        with stacking("5H", ["2H", "9H 6H"]):
            kari, ola = await gather_by_link(friends(night))
        if when == "before the last card":
            await ola.asks_to_be_forgotten()
            await kari.taps("2♥️", pause=0)
        else:
            await kari.taps("2♥️")
            await ola.says("/forgetme")
            await ola.taps("Forget me", pause=0)
        await kari.taps("Play again")
        assert await traces(night, ola) == []


@pytest.mark.parametrize("lobby", [lobby_in_a_group, lobby_by_link])
async def test_not_from_the_queue(lobby):
    async with evening() as night:
        kari, _ = await lobby(night)
        link = kari.link if lobby is lobby_by_link else None
        await kari.taps("Deal")
        per = Friend(night.world, night.world.user("Per"), night.group)
        per = await per.opens(link) if link else per
        await per.taps("Next game")
        assert await traces(night, per)
        await per.asks_to_be_forgotten()
        assert await traces(night, per) == []


async def test_not_when_they_leave_a_match_between_its_rounds():
    async with evening() as night:
        kari, _, per = await night.dealt("5H", ["6H", "4C 6C", "2C 3C"], command="/new match")
        await per.asks_to_be_forgotten()
        await kari.taps("6♥️", pause=1)
        assert (await night.table(kari)).between_rounds
        await per.says("/leave")
        assert await traces(night, per) == []
        assert (await night.table(kari)).running


async def test_not_when_a_friend_has_asked_them_to_a_new_table():
    async with evening() as night:
        with stacking("5H", ["2H", "9H 6H"]):
            kari, ola = await gather_by_link(friends(night))
        await kari.taps("2♥️")
        await days_pass(3)
        await kari.taps("Play again")
        assert ola.button("No, thanks")
        await ola.asks_to_be_forgotten()
        assert await traces(night, ola) == []


async def test_not_when_the_group_remembers_that_they_could_not_be_reached():
    async with evening() as night:
        kari, _ = await night.dealt("5H", ["2H", "9H 6H"])
        await kari.taps("2♥️", pause=10)

        async def refuse(tx):
            await mark_shared(tx, night.group.id, "auto")  # This keeps the record for a week.
            (await tx.load(Pace, night.group.id)).note_refusal(
                kari.user.id, tx.now, whole_chat=False
            )

        await night.store.update(refuse)
        await kari.private().asks_to_be_forgotten()
        assert await traces(night, kari) == []


async def test_not_when_their_lobby_expires_before_one_that_they_have_left():
    async with evening() as night:
        kari, ola = await lobby_in_a_group(night)
        _, link = await invites(Friend(night.world, kari.user, kari.chat))
        guest = await Friend(night.world, ola.user, ola.chat).opens(link)
        await guest.asks_to_be_forgotten()
        await guest.taps("Leave")
        asyncio.get_running_loop().jump(HOUR - 120)
        await asyncio.sleep(120)
        assert await traces(night, ola) == []


@pytest.mark.parametrize("kind", ["person", "member", "month", "table"])
async def test_not_when_a_record_that_names_them_is_damaged(kind):
    async with evening() as night:
        kari, ola = await night.dealt("5H", ["2H", "9H 6H"])
        await kari.taps("2♥️", pause=10)
        for key, value in (await everything(night.store)).items():
            is_theirs = str(kari.user.id).encode() in key.encode() + value
            if kind_of(key) == kind and is_theirs:
                await put(night.store, key, value[:-1])
        assert (await kari.private().asks_to_be_forgotten()).toast == FORGOTTEN
        assert await traces(night, kari) == []
        await ola.says("/stats")
        assert "Ola" in ola.last.text and "Kari" not in ola.last.text
        assert all("is damaged" in error for error in night.errors)
        night.errors.clear()


async def test_nobody_is_told_that_they_are_forgotten_while_a_later_release_has_their_table():
    async with evening() as night:
        kari, _ = await night.dealt("5H", ["2H", "9H 6H"])
        await kari.taps("2♥️", pause=10)
        key = f"4242:table:{(await night.table(kari)).id}"
        await put(night.store, key, (await get(night.store, key))[:-1] + b',"later":1}')
        tap = await kari.private().asks_to_be_forgotten()
        assert tap.toast == TEXTS["en"].notices[Notice.UPGRADING]
        assert await get(night.store, f"4242:person:{kari.user.id}")


async def three_friends_are_dealt(people):
    with stacking("5H", ["6H", "7H", "KC KD"]):
        return await gather_by_link(people)


@pytest.mark.parametrize("when", ["in the game", "after it", "having left it"])
async def test_the_others_keep_their_leaderboard(when):
    async with evening() as night:
        kari, ola, per = await three_friends_are_dealt(friends(night, 3))
        if when == "having left it":
            await per.says("/leave")
        if when != "after it":
            await per.asks_to_be_forgotten()
        await kari.taps("6♥️")
        if when != "having left it":
            await ola.taps("7♥️")
        if when == "after it":
            await per.asks_to_be_forgotten()
        assert await traces(night, per) == []
        await ola.taps("Leaderboard")
        assert ola.last.text.startswith("🏆 Leaderboard")
        assert "🥇 Kari" in ola.last.text and "Per" not in ola.last.text


async def test_the_last_game_with_a_forgotten_friend_is_added_to_the_earlier_ones():
    async with evening() as night:
        people = friends(night, 3)
        for is_last in (False, True):
            await days_pass(2)
            kari, ola, per = await three_friends_are_dealt(people)
            if is_last:
                await per.asks_to_be_forgotten()
            await kari.taps("6♥️")
            await ola.taps("7♥️")
        await ola.taps("Leaderboard")
        assert "· 2 points" in ola.last.text
