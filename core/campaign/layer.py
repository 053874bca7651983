"""The campaign, as a layer that a game takes on: `Game(layers=[campaign(MyVerbs())])`."""

from functools import partial

from core.campaign import beginning, choosing, editing, ending, evening, making_up, own_plan
from core.campaign.overview import overview
from core.campaign.steps import corrections, steps
from core.campaign.verbs import AnyVerbs, CampaignLayer
from core.engine.actions import Actions

_RULES = (beginning, choosing, editing, ending, evening, making_up, own_plan)


def campaign(verbs: AnyVerbs) -> CampaignLayer:
    return CampaignLayer(
        verbs=verbs,
        actions=Actions.joined(*(module.ACTIONS for module in _RULES)),
        steps=partial(steps, verbs),
        overview=partial(overview, verbs),
        corrections=corrections,
        hears=evening.hears,
    )
