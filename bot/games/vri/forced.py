"""Drawing and passing for a player who has nothing to play."""

from dataclasses import replace

from bot.games.vri.knocks import TIME_TO_KNOCK
from bot.games.vri.replies import Stuck
from bot.games.vri.state import State
from bot.table.game import BEAT
from engine import Step, View, leads, refusal
from engine.cards import without


def forced_at(state: State, seat: int, turn_began: float) -> float | None:
    """Cards are drawn at once. What could end a chance to call or to knock waits for that."""
    if not state.auto_draw or leads(view := state.position.view(seat)):
        return None
    if not (view.owed or refusal(view, Step.DRAW) or seat in view.exposed):
        return turn_began
    chances = (state.players[each].down_at + TIME_TO_KNOCK for each in view.exposed)
    return max([turn_began + BEAT, *chances])


def make_forced_move(state: State, seat: int, now: float) -> None:
    player, before = state.players[seat], state.position
    if player.knocked_by is not None:
        state.land_knock(seat, now)  # one of those cards may fit
        return
    if seat in before.exposed:
        state.escaped_at = now
    view = before.view(seat)
    earlier = player.drew if view.drawn else ()
    state.make(seat, Step.PASS if refusal(view, Step.DRAW) else Step.DRAW, now)
    player.drew = (*earlier, *without(state.position.hands[seat], view.hand))
    player.stuck = _why_stuck(view)
    player.passed = state.position.turns != before.turns


def _why_stuck(view: View) -> Stuck:
    if view.owed:
        return Stuck.NO_ANSWER
    return Stuck.FIRST_TURN if leads(replace(view, fresh=())) else Stuck.NO_FIT
