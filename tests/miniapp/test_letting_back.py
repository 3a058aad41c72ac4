"""A removal in the page."""

from tests.miniapp.kit import mini_app_evening


async def test_a_removed_player_has_no_keys_until_the_host_lets_them_back_in():
    async with mini_app_evening() as night:
        players = await night.dealt("5H", ["KH 2C", "9H 4C", "6H 7C"])
        kari, ola, per = [await night.pages.open(player) for player in players]
        await kari.taps("Remove Per")
        await ola.taps("Remove Per (1/2)")
        assert per.view["keys"] == per.view["menu"] == []
        assert per.view["advice"][0].startswith("You were removed")
        await kari.taps("Stop the game")
        await ola.taps("Stop the game (1/2)")
        assert per.view["phase"] == "over" and per.view["keys"] == []
        await kari.taps("Let Per back in")
        assert not (await per.taps("Play again"))["refused"]
