"""What a world's campaigns are like, over many rehearsals on random choices.

uv run python -m tests.benchmarks.campaigns GAME [--campaigns 200] [--changed 100] [--fifth-edition]
"""

import argparse
import re
import time
from collections import Counter, defaultdict
from itertools import pairwise
from random import Random
from statistics import fmean, median

from app.wording import Wording
from core.campaign.rehearsal import Rehearsal
from core.content.worlds import shipped_world
from core.games import load_game
from core.games.hero.switches import PRESETS
from core.games.hexgrid.fight.scaling import filled_hexes

SAY = Wording("en").say
PARTIES = (3, 4, 5, 2, 6)


class Varied(Rehearsal):
    """Can take another card in one scene, and can forget every fact at once."""

    def __init__(self, game, seed, changed=None, forgetful=False, switches=None):
        super().__init__(game, seed)
        if switches:
            self.state.switches = switches.model_copy()
        self.switches = switches
        self.changed, self.forgetful = changed, forgetful
        self.acts = {}

    def pick_card(self, cards):
        picked = super().pick_card(cards)
        if picked.call.action == "story_choice" and len(self.script.scenes) - 1 == self.changed:
            return cards[(cards.index(picked) + 1) % len(cards)]
        return picked

    def take(self, step):
        super().take(step)
        if step.call.action == "pick_thread":
            self.acts[self.state.campaign.number] = max(one.act or 1 for one in self.state.threads.values())
        if self.forgetful:
            self.state.facts.clear()


def rehearsed(game, seed, **how):
    rehearsal = Varied(game, seed, **how)
    started = time.process_time()
    rehearsal.play(PARTIES[seed % len(PARTIES)])
    rehearsal.seconds = time.process_time() - started
    return rehearsal


def written(run):
    return [scene for scene in run.script.scenes if scene.slot != "encounter"]


def words_of(scene):
    return " ".join(map(SAY, [*scene.text, *scene.outcome]))


def recurring_runs(run):
    names = {SAY(one.name) for one in run.state.people.values()}
    names |= {one.name for one in run.state.characters.values()}
    mask = re.compile("|".join(map(re.escape, sorted(names, key=len, reverse=True))))
    runs = Counter()
    for scene in run.script.scenes:
        words = re.findall(r"\w+", mask.sub("X", words_of(scene)).lower())
        runs.update(tuple(words[at : at + 8]) for at in range(len(words) - 7))
    return sum(count for count in runs.values() if count > 1) / runs.total()


def regulars(run):
    evenings = defaultdict(set)
    for scene in run.script.scenes:
        for person in scene.people:
            evenings[person.of].add(scene.evening)
    return sum(len(met) >= 3 for met in evenings.values())


def busiest_person(run):
    scenes = run.script.scenes
    return max(Counter(person.of for scene in scenes for person in scene.people).values()) / len(scenes)


def evenings_that_follow(run):
    scenes = run.script.scenes
    following = {s.evening for s in scenes if s.because is not None and scenes[s.because].evening < s.evening}
    return [evening in following for evening in range(3, scenes[-1].evening + 1)]


def hero_ratio(run):
    """Among those who were there from the first evening to the last."""
    featured = Counter(hero.of for scene in written(run) for hero in scene.heroes)
    founders = list(run.state.characters.values())[: PARTIES[run._seed % len(PARTIES)]]
    counts = [featured[one.id] for one in founders if one.status == "playing"] or [1]
    return max(counts) / max(1, min(counts))


def deaths(run):
    return sum(one.status == "dead" for one in run.state.characters.values())


def future(run, evening):
    later = (scene for scene in written(run) if scene.evening > evening)
    return [
        (scene.id, [one.values["text"].text for one in scene.choices]) for scene in later
    ], run.script.ending


def change_matters(game, run, forgetful):
    seed = run._seed
    base = rehearsed(game, seed, forgetful=True, switches=run.switches) if forgetful else run
    scenes = base.script.scenes
    open_ones = [at for at, s in enumerate(scenes) if len(s.choices) > 1 and s.evening < scenes[-1].evening]
    place = Random(seed).choice(open_ones)
    other = rehearsed(game, seed, changed=place, forgetful=forgetful, switches=run.switches)
    return future(other, scenes[place].evening) != future(base, scenes[place].evening)


def story_figures(game, runs, changed):
    ids = [[scene.id for scene in written(run)] for run in runs]
    lengths = [run.script.scenes[-1].evening for run in runs]
    endings = Counter(run.script.ending for run in runs)
    unreached = {one.id for one in shipped_world(game.id).scene if one.slot != "question"}.difference(*ids)
    yield "No written scene twice", f"{fmean(len(one) == len(set(one)) for one in ids):.0%}"
    yield "Eight-word runs that recur", f"{fmean(map(recurring_runs, runs)):.1%}"
    yield "Words in the median scene", median(len(words_of(s).split()) for run in runs for s in written(run))
    yield (
        "People on three evenings, median and least",
        (median(map(regulars, runs)), min(map(regulars, runs))),
    )
    yield "Most scenes for one person", f"{max(map(busiest_person, runs)):.0%}"
    yield (
        "Evenings that follow from an earlier one",
        f"{fmean(e for run in runs for e in evenings_that_follow(run)):.0%}",
    )
    for label, forgetful in (("Changed choices that matter", False), ("The same with no facts", True)):
        if changed:
            yield (
                label,
                f"{fmean(change_matters(game, run, forgetful) for run in runs[:changed]):.0%} of {changed}",
            )
    yield "End on evenings 10 to 14", f"{fmean(10 <= length <= 14 for length in lengths):.0%}"
    yield "Endings", {ending: f"{count / len(runs):.0%}" for ending, count in endings.most_common()}
    yield (
        "Shared with another campaign",
        f"{fmean(len({*a} & {*b}) / len({*a}) for a, b in pairwise(ids)):.0%}",
    )
    yield "Scenes never reached", sorted(unreached)
    yield (
        "Most featured hero against least, median and worst",
        f"{median(map(hero_ratio, runs)):.2f}, {max(map(hero_ratio, runs)):.2f}",
    )


def fight_figures(runs):
    scenes = [scene for run in runs for scene in run.script.scenes]
    fights = [scene for scene in scenes if scene.fight]
    closed = [one.standing for run in runs for one in run.state.threads.values() if one.standing != "open"]
    evenings = sum(run.script.scenes[-1].evening for run in runs)
    wipes = sum(
        len({s.evening for s in run.script.scenes if s.fight and s.fight.everyone_down}) for run in runs
    )
    by_act, by_size = defaultdict(list), defaultdict(list)
    for run in runs:
        for scene in (scene for scene in run.script.scenes if scene.fight):
            by_act[run.acts[scene.evening]].append(scene.fight.won)
            by_size[PARTIES[run._seed % len(PARTIES)]].append(scene.fight.won)
    yield "Threads lost", f"{closed.count('lost') / len(closed):.0%}"
    yield (
        "Scenes that are fights",
        f"{len(fights) / len(scenes):.0%}, {len(fights) / evenings:.1f} an evening",
    )
    yield (
        "Climax fights in which someone drops",
        f"{fmean(s.fight.someone_dropped for s in fights if s.slot == 'climax'):.0%}",
    )
    yield "Evenings on which everyone drops", f"{wipes / evenings:.1%}"
    for label, groups in (("Fights won, by act", by_act), ("Fights won, by party size", by_size)):
        yield label, {key: f"{fmean(won):.0%}" for key, won in sorted(groups.items())}
    yield "Heroes who die in a campaign", f"{fmean(map(deaths, runs)):.1f}"
    if runs[0].game.id == "hexgrid":
        filled = [filled_hexes(pirate) for run in runs for pirate in run.state.playing()]
        yield "Hexes filled at the end, median", median(filled)
    yield "Median rounds", median(scene.fight.rounds for scene in fights)
    yield "Fights to defeat all", f"{fmean(scene.fight.objective == 'defeat_all' for scene in fights):.0%}"
    yield (
        "CPU seconds, median and worst",
        f"{median(r.seconds for r in runs):.1f}, {max(r.seconds for r in runs):.1f}",
    )


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("game")
    parser.add_argument("--campaigns", type=int, default=200)
    parser.add_argument("--changed", type=int, default=100, help="campaigns in which one choice is changed")
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--fifth-edition", action="store_true", help="Hero System's other preset")
    given = parser.parse_args()
    game = load_game(given.game)
    switches = PRESETS["fifth"] if given.fifth_edition else None
    runs = [rehearsed(game, given.first_seed + seed, switches=switches) for seed in range(given.campaigns)]
    for figures in (fight_figures(runs), story_figures(game, runs, min(given.changed, len(runs)))):
        for label, figure in figures:
            print(f"| {label} | {figure} |", flush=True)


if __name__ == "__main__":
    main()
