"""Random verbs, people and waits at a bare table. Whatever happens, the table stays sound."""

from random import Random

import pytest
from msgspec import json

import bot.app  # noqa: F401  (plugs the games in)
from bot.painting.screen_cache import Drawings
from bot.screens.announcements import announcement
from bot.screens.buttons import Links, PanelPage, unpack
from bot.screens.panel import panel
from bot.screens.scene import scene
from bot.screens.screen import length
from bot.screens.toasts import toast
from bot.store.codec import encode
from bot.store.records.table import new_document
from bot.store.table_codec import decode_table
from bot.table import clock
from bot.table.act import act
from bot.table.actions import SURE, Action, Actor, Motion, Verb
from bot.table.forgetting import forget, ready_to_forget
from bot.table.game import GAMES, own_verbs
from bot.table.model import Phase, fingerprint_of
from bot.table.settings import CLOCKS
from tests.kit.evening import seeded
from tests.kit.players import NAMES
from tests.kit.sitting import ADMIN, KARI, Sitting

PEOPLE = [Actor(user, name) for user, name in enumerate(NAMES, 1)]
WAITS = (1, 2, 5, 20, 50, 100, 700, 4000, 30_000)


def all_modes():
    return [mode for name in ("vri", "idiot") for mode in GAMES[name].modes]


def any_action(rng, table):
    verb = rng.choice([*Verb, *sorted(own_verbs()), *[Verb.JOIN, Verb.AGAIN, Verb.DEAL] * 3])
    rules = [(r, v) for name in ("vri", "idiot") for r, v in GAMES[name].house_rules.items()]
    rule, values = rng.choice(rules)
    mode = f"mode={rng.choice([*all_modes(), 'idiot'])}"
    wishes = [mode, f"clock={rng.choice(CLOCKS)}", f"{rule}={rng.choice(values)}"]
    whom = ["", str(rng.choice(PEOPLE).user)]
    mark = rng.choice([*table.barred, fingerprint_of(table.id, KARI.user)])
    votes = [f"{motion}{about}" for motion in Motion for about in (*whom, mark)]
    args = {
        Verb.SET: wishes,
        Verb.PANEL: wishes,
        Verb.NEW: ["", mode],
        Verb.REMOVE: whom,
        Verb.LET_BACK: [mark],
        Verb.SKIP: whom,
        Verb.COMPUTER: ["", "", "-1=easy", "-1="],
        Verb.PICK: ["", "1"],
        Verb.LEAVE: [SURE],
        Verb.STOP: ["", SURE],
        Verb.VOTE: votes,
        Verb.WITHDRAW: votes,
    }
    return Action(verb, rng.choice(args.get(verb, [""])))


def check(table):
    """Returns each person's hand."""
    raw = encode(new_document(table))
    assert json.decode(encode(decode_table(raw))) == json.decode(raw)  # 0 comes back as 0.0
    users = [seat.user for seat in table.seats]
    assert len(set(users)) == len(users)
    assert not any(table.bars(seat.user) for seat in (*table.people_still_here(), *table.queue))
    drawings = Drawings(Links("bot"), b"")
    assert length(drawings.board(table, [], cued=bool(table.people_on_turn))[0].text) <= 4096
    for page in PanelPage:
        panel(table, page)
    for vote in table.votes:
        drawings.vote(table, vote.key)
    for result in table.unannounced:
        announcement(scene(table), result)
    table.unannounced = []
    people = (seat for seat in table.seats if seat.human)
    how = {"rarely_painted": False, "beside_board": False}
    return {seat.user: drawings.hand(table, seat, **how)[0] for seat in people}


def wait(sitting, seconds):
    table, end = sitting.table, sitting.now + seconds
    for _ in range(40):
        clock.run(table, sitting.now, shown=bool(table.people_on_turn))
        if (due := clock.next_due(table)) is None or due > end:
            sitting.now = end
            return
        sitting.now, before = max(due, sitting.now), encode(table)
        clock.tick(table, sitting.now)
        assert encode(table) != before, "due, and yet nothing happened"


def walk(seed, steps, log):
    rng = Random(seed)
    people, mode = PEOPLE[: rng.randint(2, 11)], "idiot" if seed % 2 else rng.choice(all_modes())
    sitting = Sitting(*people[:2], dealt=False, mode=mode)
    table, calm = sitting.table, rng.choice([0.2, 0.6, 0.9])
    for _ in range(steps):
        hands, actor, action = check(table), rng.choice([*people, ADMIN]), any_action(rng, table)
        if table.people_on_turn and rng.random() < calm:
            actor = PEOPLE[rng.choice(table.people_on_turn).user - 1]
            keys = [key for row in hands[actor.user].keyboard for key in row]
            offered = [unpack(key.callback_data) for key in keys if key.callback_data]
            moves = [a for a in offered if a and a.verb in (Verb.MOVE, Verb.CHOOSE)]
            assert moves or table.pause, "on turn, with nothing to tap"
            action = rng.choice(moves)
        elif rng.random() < 0.25:
            log.append(seconds := rng.choice(WAITS))
            wait(sitting, seconds)
            continue
        if actor is ADMIN and action.verb in (Verb.JOIN, Verb.AGAIN, Verb.QUEUE, Verb.NEW):
            actor = rng.choice(people)
        log.append((actor.name, table.phase.value, str(action.verb), action.arg))
        if action.verb == Verb.FORGET:
            forget(table, actor.user)
        else:
            reply = act(table, actor, action, sitting.now)
            assert length(toast(scene(table, table.seat_of(actor.user)), reply)) <= 200
        for user in ready_to_forget(table):
            forget(table, user)
        assert table.phase is not Phase.PLAYING or table.acting


@pytest.mark.parametrize("seed", range(6))
def test_a_random_walk_leaves_the_table_sound(seed):
    with seeded(seed):
        walk(seed, 150, [])
