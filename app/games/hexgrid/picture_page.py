"""A page that is mostly a map or a chart."""

from app.frame.context import Context
from app.table.play_page import PlayPage


class PicturePage(PlayPage):
    """It has no room for a story, so a new one takes the players back to the table."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._story: object = None

    def refresh(self) -> None:
        overview = self.context.party.position.overview
        before, self._story = self._story, overview.tale and (overview.title, list(overview.story))
        # Whoever opens the page during a story may stay.
        if self._story and self._story != before and self.isVisible():
            self.context.show_page("table")
