"""Making a table deal a given position."""

from unittest.mock import patch

from bot.games.idiot.game import Idiot
from bot.games.vri.game import Vri
from tests.kit import idiot_positions
from tests.kit.positions import position


def stacking(top, hands, *, auto_draw=False, **more):
    """The position stays as it is until somebody moves, unless `auto_draw` is left to the table."""
    return _dealing(Vri, lambda rules: position(top, hands, rules=rules, **more), auto_draw)


def stacking_idiot(hands, *, auto_draw=False, **more):
    return _dealing(
        Idiot, lambda rules: idiot_positions.position(hands, rules=rules, **more), auto_draw
    )


def _dealing(game_type, stacked, may_draw):
    real_deal = game_type.deal

    def stacked_deal(game, deal):
        dealt = real_deal(game, deal)
        dealt.position = stacked(dealt.position.rules)
        dealt.auto_draw &= may_draw
        return dealt

    return patch.object(game_type, "deal", stacked_deal)
