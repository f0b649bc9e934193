"""The Greenhorn: rules of thumb. It seeks a fight, throws every card at it, loads, and picks things up."""

from random import Random

from game.ai.shootout import gear
from game.ai.shootout.bot import Choice, asked
from game.ai.shootout.routes import route_to
from game.shootout.actions import (
    Attack,
    Defend,
    Drink,
    EndTurn,
    Loot,
    Mosey,
    Move,
    MoveTo,
    Pass,
    PlaceToken,
    Question,
    Ready,
    RotateBack,
    StartAt,
    ThrowDynamite,
)
from game.shootout.board import NOWHERE, Square
from game.shootout.card_set import DYNAMIC_LIMIT
from game.shootout.cards import OPPORTUNITIES, Card, Kind
from game.shootout.odds import attack_odds
from game.shootout.procedures.attack import size_up
from game.shootout.procedures.dynamite import blast_dice, throw_selections
from game.shootout.procedures.house_rules import CLEAR_SQUARES, outside_zone
from game.shootout.state import Shootout

WORTH_A_SHOT = 0.6
DETOUR = 5
GLANCES = 12


class Greenhorn:
    def decide(self, state: Shootout, rng: Random) -> Choice:
        question = asked(state)
        seat = question.seat
        match question.kind:
            case Question.POOLS:
                return Choice(Ready(), "These pools will do.")
            case Question.START | Question.RESPAWN | Question.TOKEN:
                return _pick_square(state, seat, rng)
            case Question.TURN:
                return _take_turn(state, seat)
            case Question.DESTINATION:
                return _walk(state, seat)
            case Question.REACTION:
                return _react(state, seat)
            case Question.DEFENCE:
                defences = state.offered(Defend)
                most = max(defences, key=lambda defence: len(defence.cards) + bool(defence.weapon))
                return Choice(most, "Resist with everything.")
        return gear.cheapest_wound(state, seat)


def _pick_square(state: Shootout, seat: int, rng: Random) -> Choice:
    """The best of a few glances: a token near home, or a start a short walk from trouble."""
    actions, distance = state.legal_actions(), state.setup.ground.distance
    glances = [rng.choice(actions) for _ in range(GLANCES)]
    if tokens := [action for action in glances if isinstance(action, PlaceToken)]:
        home = state.characters[seat].square
        return Choice(min(tokens, key=lambda token: distance(home, token.square)), "Keep it within a walk.")
    others = [state.characters[enemy].square for enemy in state.enemies(seat)] or [state.setup.ground.centre]

    def awkwardness(start: StartAt) -> tuple[bool, int]:
        gap = min(distance(start.square, other) for other in others)
        return outside_zone(state, start.square), abs(gap - 3 * CLEAR_SQUARES // 2)

    starts = [action for action in glances if isinstance(action, StartAt)] or state.offered(StartAt)
    return Choice(min(starts, key=awkwardness), "A short walk from trouble.")


def _best_attack(state: Shootout, seat: int) -> Choice | None:
    fullest = {(a.target, a.manner, a.weapon): a for a in state.offered(Attack)}
    rated = [(attack_odds(state, size_up(state, seat, attack)), attack) for attack in fullest.values()]
    if rated:
        odds, attack = max(rated, key=lambda pair: pair[0].hit + pair[0].kill)
        if odds.hit >= WORTH_A_SHOT:
            return Choice(attack, f"{state.setup.name(attack.target)} is there to be hit.")
    return None


def _take_turn(state: Shootout, seat: int) -> Choice:
    if drinks := state.offered(Drink):
        return Choice(drinks[0], "It dulls the pain.")
    choice = _best_attack(state, seat) or _throw(state, seat)
    if not choice and state.turn.flow:
        choice = _spend_flow(state, seat)
    return choice or Choice(EndTurn(), "Nothing more to do.")


def _throw(state: Shootout, seat: int) -> Choice | None:
    stick = state.setup.faces.first(state.characters[seat].ready, Kind.DYNAMITE)
    if stick and (square := _dynamite_target(state, seat, stick)) != NOWHERE:
        return Choice(ThrowDynamite(square, stick, throw_selections(state, seat)[-1]), "Fire in the hole.")
    return None


def _dynamite_target(state: Shootout, seat: int, stick: Card) -> Square:
    rule, here = state.setup.faces[stick].rule, state.characters[seat].square
    for enemy in state.enemies(seat):
        there = state.characters[enemy].square
        if rule.blast <= state.setup.ground.distance(here, there) <= 2 * rule.range + 1 and state.sees(
            seat, enemy
        ):
            return there
    return NOWHERE


def _spend_flow(state: Shootout, seat: int) -> Choice | None:
    character, faces = state.characters[seat], state.setup.faces
    here, distance = character.square, state.setup.ground.distance
    run = Choice(state.offered(Move)[-1], "Get moving.")
    if _in_danger(state, here):
        return run
    enemies = state.enemies(seat)
    gap = min((distance(here, state.characters[enemy].square) for enemy in enemies), default=CLEAR_SQUARES)
    weapon = gear.main_weapon(faces, character, gap)
    wanted = gear.wish_list(faces, character, weapon)
    if step := gear.arm(state, seat, weapon):
        return step
    if any(_in_range(state, here, state.characters[enemy].square, weapon) for enemy in enemies):
        tool = weapon or next(iter(wanted), None)
        if tool in character.rotated:
            return Choice(RotateBack(tool), "Ready for another go.")
        run = Choice(EndTurn(), "Near enough.")
    if loots := state.offered(Loot):
        return Choice(loots[0], "They have no more use for it.")
    if character.discard and (bottle := faces.first(character.deck, Kind.MOONSHINE)):
        return gear.fetch(state, seat, bottle, wanted, "Time for a drink.")
    if (stick := faces.first(character.deck, Kind.DYNAMITE)) and _dynamite_target(
        state, seat, stick
    ) != NOWHERE:
        return gear.fetch(state, seat, stick, wanted, "They are a good throw away.")
    extras = (
        gear.missing(character, wanted) if len(gear.dynamic(faces, character)) < DYNAMIC_LIMIT - 1 else ()
    )
    for card in (*extras, *(card for card in character.deck if faces[card].kind in OPPORTUNITIES)):
        if step := gear.fetch(state, seat, card, wanted, "It will come in handy."):
            return step
    return Choice(Mosey(), "Pick that up.") if here in state.tokens else run if enemies else None


def _in_danger(state: Shootout, square: Square) -> bool:
    return outside_zone(state, square) or any(
        blast_dice(state, lit.card, lit.square, square) for lit in state.lit
    )


def _in_range(state: Shootout, here: Square, there: Square, weapon: Card | None) -> bool:
    ground = state.setup.ground
    gun = weapon and state.setup.faces[weapon].kind is Kind.GUN
    limit = state.setup.faces[weapon].rule.range + 1 if weapon and gun else 1
    return ground.distance(here, there) <= limit and ground.line(here, there) is not None


def _walk(state: Shootout, seat: int) -> Choice:
    character, ground = state.characters[seat], state.setup.ground
    here = character.square
    moves = state.offered(MoveTo)
    moves = [move for move in moves if not _in_danger(state, move.square)] or moves
    if outside_zone(state, moves[0].square):
        return Choice(
            min(moves, key=lambda move: route_to(ground, ground.centre)[move.square]), "Get inside."
        )
    if state.lit:
        clear = max(
            moves, key=lambda move: min(ground.distance(move.square, lit.square) for lit in state.lit)
        )
        return Choice(clear, "Get clear of the dynamite.")
    unarmed = not character.rounds(state.setup.faces)
    finds = [token for token in state.tokens if unarmed or ground.distance(here, token) <= DETOUR]
    enemies = [state.characters[enemy].square for enemy in state.enemies(seat)]
    goals = [goal for goal in finds if state.seat_at(goal) in (None, seat) and not outside_zone(state, goal)]
    goal = min((*goals, *enemies), key=lambda square: route_to(ground, square)[here], default=here)
    route = route_to(ground, goal)
    if goal in enemies:
        weapon = gear.main_weapon(state.setup.faces, character, ground.distance(here, goal))
        moves = [move for move in moves if _in_range(state, move.square, goal, weapon)][:1] or moves
    reason = "Get into range." if goal in enemies else "There is something to pick up."
    return Choice(min(moves, key=lambda move: route[move.square]), reason)


def _react(state: Shootout, seat: int) -> Choice:
    retreats = state.offered(Move)
    if retreats and state.lit:
        return Choice(retreats[-1], "Get clear of the dynamite.")
    return _best_attack(state, seat) or Choice(Pass(), "Let it go.")
