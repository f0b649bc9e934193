"""Computer-only Six Bullets stories: their faults, their balance, and how quickly a seat answers."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from statistics import mean
from time import process_time

from benchmarks.figure import Figure
from benchmarks.story_audit import GIVEAWAYS, faults
from game.ai.six_bullets.decks import decks
from game.ai.six_bullets.prompts import Ask, suggest
from game.ai.six_bullets.seats import computer_move
from game.ai.six_bullets.simulation import MAX_MOVES, computer_seats, her_conflicts, tell_story
from game.six_bullets import actions as act
from game.six_bullets.export.tale import tell
from game.six_bullets.pieces import ANTAGONISTS, BANK, EPILOGUE, Options, Place, Setup, Text
from game.six_bullets.story import Story
from game.table.match import Match
from game.table.rules import Decision

SLOW = True
GAMES = 1_000
DUELS = 150
KINDS = (
    "unfilled slot",
    "repeated card",
    "banned theme",
    "dead or alive",
    "thing before its origin",
    "missing clue",
    "not implicated",
)


def varied_setup(seed: int) -> Setup:
    """Half are the plain table of four. The rest vary the seats, start, options, lines and veils."""
    rng = Random(f"setup/{seed}")
    if seed % 2 == 0:
        return Setup(computer_seats(seed))
    seats = computer_seats(seed, rng.randint(2, 4))
    limits = rng.sample([*GIVEAWAYS, "dog", "mule"], rng.randint(0, 5))
    return Setup(
        seats,
        rng.randrange(len(seats)),
        (0, 1) if rng.random() < 0.25 else None,
        tuple(limits[:3]),
        tuple(limits[3:]),
        Options(*(rng.random() < 0.2 for _ in range(4))),
    )


def with_random_dice(seed: int, careless: set[int]) -> Story:
    """These seats tell the story as usual, but pick among their legal moves at random when chambering."""
    match, rng = Match(Story(Setup(computer_seats(seed))), seed), Random(seed)
    while isinstance(pending := match.state.pending, Decision) and len(match.log) < MAX_MOVES:
        if pending.seat in careless and pending.kind in ("chamber", "stretch"):
            match.play(rng.choice(match.state.legal_actions()))
        else:
            match.play(computer_move(match.state, seed).action)
        match.settle()
    return match.state


def _audit() -> Iterator[Figure]:
    found: Counter[str] = Counter()
    results: list[tuple[int, bool]] = []
    words = []
    for seed in range(GAMES):
        story = tell_story(seed, varied_setup(seed))
        found.update({kind for kind, _ in faults(story)})
        results += her_conflicts(story)
        words.append(sum(len(each.words.split()) for section in tell(story) for each in section.passages))
    yield Figure(f"Stories that reach the end, of {GAMES:,}", GAMES - found["unfinished"], at_least=GAMES)
    yield from (Figure(f"Stories with a fault: {kind}", found[kind], at_most=0) for kind in KINDS)
    share = 100 * mean(won for _, won in results)
    yield Figure("Conflicts that the protagonist wins", share, "%", at_least=55, at_most=75)
    for chapter in (EPILOGUE, *ANTAGONISTS):
        share = 100 * mean(won for at, won in results if at == chapter)
        yield Figure(
            f"  in {'the epilogue' if chapter == EPILOGUE else f'chapter {chapter}'}", share, "%", at_most=85
        )
    yield Figure("Conflicts in a story", len(results) / GAMES)
    yield Figure("Words in a story", mean(words))


def _tactics() -> Iterator[Figure]:
    def wins(*careless: int) -> float:
        stories = (with_random_dice(seed, set(careless)) for seed in range(DUELS))
        return 100 * mean(won for story in stories for _, won in her_conflicts(story))

    level = wins()
    yield Figure("Protagonist's wins, every seat tactical", level, "%")
    yield Figure("  with the protagonist chambering at random", wins(0), "%", at_most=level)
    yield Figure("  with the antagonists chambering at random", wins(1, 2, 3), "%", at_least=level)


def long_story(revelations: int) -> Story:
    """A story in its first scene, with a person's revelations of 125 words each on the map."""
    seats = computer_seats(0)
    story = Story(Setup((replace(seats[0], computer=False), *seats[1:])))
    for number in range(revelations):
        story.apply(act.MoveDie(0, BANK, Place("revelation", 0)))
        story.apply(act.Reveal(0, Text(f"word{number} " * 125)))
    return story


def _speed() -> Iterator[Figure]:
    decks.cache_clear()
    start = process_time()
    decks()
    yield Figure("Reading the decks", 1000 * (process_time() - start), "ms")
    match, times = Match(long_story(400), 0), []
    while isinstance(pending := match.state.pending, Decision):
        start = process_time()
        suggest(match.state, Ask("revelation", pending.seat), 0)
        move = computer_move(match.state, 0)
        times.append(1000 * (process_time() - start))
        match.play(move.action)
        match.settle()
    yield Figure("A move and a hand of cards, 400 revelations: mean", mean(times), "ms", at_most=4)
    yield Figure("  slowest, which reads the whole record afresh", max(times), "ms", at_most=16)


def measure() -> Iterator[Figure]:
    yield from _speed()
    yield from _audit()
    yield from _tactics()
