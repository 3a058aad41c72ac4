"""What Hard stands to win or to give away when it plays one rival for points."""

from engine.vri.computers.inference import BITS, OF_RANK, unseen
from engine.vri.computers.stake_weights import STAKES
from engine.vri.points import card_points
from engine.vri.state import View


class Stakes:
    def __init__(self, view: View, rival: int) -> None:
        self._their_cards = view.sizes[rival]
        self._wild = OF_RANK[view.rules.wild]
        self._wilds_unseen = (unseen(view) & self._wild).bit_count()
        self._points = [card_points(card, view.rules) for card in BITS]
        self._by_hand: dict[int, tuple[float, float]] = {}

    def expected(self, hand: int, chance: float) -> float:
        """Returns the expected gain in points on the rival, given the chance of going out first."""
        if hand not in self._by_hand:
            self._by_hand[hand] = _weigh(self.winning(hand)), _weigh(self.losing(hand))
        won, given = self._by_hand[hand]
        return chance * won - (1 - chance) * given

    def winning(self, hand: int) -> dict[str, float]:
        """Returns the features that predict the rival's points if this hand goes out first."""
        return {
            "win": 1,
            "win, their cards": self._their_cards,
            "win, wilds unseen": self._wilds_unseen,
            "win, own cards": min(hand.bit_count(), 6),
        }

    def losing(self, hand: int) -> dict[str, float]:
        """Returns the features that predict this hand's points if the rival goes out first."""
        plain = hand & ~self._wild
        points = sum([worth for order, worth in enumerate(self._points) if plain >> order & 1])
        loss = f"loss to {min(self._their_cards, 4)}"
        return {
            loss: 1,
            f"{loss}, wilds": (hand & self._wild).bit_count(),
            f"{loss}, plain points": points,
        }


def _weigh(features: dict[str, float]) -> float:
    """Returns the predicted points. Any hand is worth at least one."""
    return max(1, sum([STAKES.get(name, 0) * value for name, value in features.items()]))
