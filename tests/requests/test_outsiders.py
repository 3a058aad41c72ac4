import asyncio

from tests.kit.evening import evening


async def test_nobody_is_seated_while_telegram_does_not_say_who_is_a_member():
    async with evening() as night:
        kari, ola = night.people(2)
        await kari.says("/new")
        night.server.mishap = lambda call: "502" if call.method == "getChatMember" else None
        assert "Try again" in (await ola.taps("Join")).toast
        assert "(1 of 10)" in kari.board.text
        night.server.mishap = lambda call: None
        await ola.taps("Join")
        assert "(2 of 10)" in kari.board.text


async def test_somebody_who_has_been_removed_cannot_play_again_from_the_private_chat():
    async with evening() as night:
        kari, ola = await night.dealt("5H", ["2H", "9H 6H"])
        alone = await ola.goes_private()
        await kari.taps("2♥️")
        ola.quit()
        await asyncio.sleep(1)
        assert "members of its group" in (await alone.taps("Play again")).toast
        assert not (await night.table(kari)).is_open


async def test_somebody_who_has_left_cannot_read_the_leaderboard_by_an_old_button():
    async with evening() as night:
        kari, ola = await night.dealt("5H", ["2H", "9H 6H"])
        alone = await ola.goes_private()
        await kari.taps("2♥️")
        await alone.taps("Leaderboard")
        assert "🥇 Kari" in alone.last.text
        ola.quit()
        await asyncio.sleep(1)
        shown = [message.text for message in alone.from_bot()]
        for phone, label in ((alone, "All time"), (alone, "Leaderboard"), (ola, "Leaderboard")):
            assert "members of its group" in (await phone.taps(label)).toast
        assert [message.text for message in alone.from_bot()] == shown
