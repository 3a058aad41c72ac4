"""Checks that nobody is shown a card of someone else's hand."""

from collections import defaultdict

from tests.kit.players import cards_in, everything_on


class Secrecy:
    """What one person is shown at once must fit a single state that was really stored: every card
    of it on the pile or in that person's own hand."""

    def __init__(self):
        self._states = defaultdict(list)  # chat or user: (pile, hands by user)
        self.checked = 0

    def stored(self, table):
        if table.game:
            users = [seat.user for seat in table.seats]
            state = set(table.game.pile), dict(zip(users, map(set, table.game.hands), strict=True))
            for place in {table.chat, *users}:
                if state not in self._states[place][-1:]:
                    self._states[place].append(state)

    def fits(self, text, chat, viewer, *, toast=False):
        shown, states = set(cards_in(text)), self._states[chat]
        self.checked += len(shown)
        for at in reversed(range(len(states))):
            # A toast tells of a move, so it may name cards from just before it.
            moments = states[max(at - toast, 0) : at + 1]
            if shown <= set().union(*(pile | hands.get(viewer, set()) for pile, hands in moments)):
                return True
        return not shown

    def message_fits(self, message):
        viewer = message.receiver_id or message.chat.id
        return self.fits(everything_on(message), message.chat.id, viewer)
