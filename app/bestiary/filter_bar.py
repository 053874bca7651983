"""What narrows and orders the bestiary."""

from collections.abc import Callable, Sequence

from app.widgets.controls import Picker
from app.widgets.flow import Flow
from app.wording import language, say
from core.base.folding import alphabetical
from core.base.message import Msg
from core.content.creature import Creature
from core.games import game_ids
from core.saves.bestiary import Among, Filters, Order, habitat_key

_MOST_HABITATS = 200


class FilterBar(Flow):
    def __init__(self, game: str | None, changed: Callable[[object], None]) -> None:
        games = [(None, Msg("bestiary.every_game")), *((one, Msg(f"{one}.name")) for one in game_ids())]
        self.game = Picker(Msg("bestiary.game"), games, changed)
        self.game.select(game)
        self.challenge = Picker(Msg("bestiary.challenge"), (), changed)
        self.habitat = Picker(Msg("bestiary.habitat"), (), changed)
        self.among = Picker(
            Msg("bestiary.origin"), [(one, Msg(f"bestiary.among.{one}")) for one in Among], changed
        )
        self.order = Picker(
            Msg("bestiary.order"), [(one, Msg(f"bestiary.order.{one}")) for one in Order], changed
        )
        super().__init__(self.game, self.challenge, self.habitat, self.among, self.order, cell=150)

    def offer(self, creatures: Sequence[Creature]) -> None:
        """Offer the challenges and habitats that occur in the chosen game."""
        game = self.game.key
        present = [creature for creature in creatures if game in (None, creature.game)]
        ratings = sorted({creature.challenge for creature in present if creature.challenge is not None})
        self.challenge.offer(
            [(None, Msg("bestiary.any_challenge")), *((r, Msg("bestiary.rated", value=r)) for r in ratings)]
        )
        habitats = {
            habitat_key(creature): creature.habitat for creature in reversed(present) if creature.habitat
        }
        ordered = sorted(habitats.items(), key=lambda pair: alphabetical(say(pair[1]), language()))
        self.habitat.offer([(None, Msg("bestiary.any_habitat")), *ordered[:_MOST_HABITATS]])

    def filters(self) -> Filters:
        return Filters(
            language(), self.game.key, self.challenge.key, self.habitat.key, self.among.key, self.order.key
        )

    def widen(self) -> None:
        for picker in (self.challenge, self.habitat, self.among):
            picker.setCurrentIndex(0)
