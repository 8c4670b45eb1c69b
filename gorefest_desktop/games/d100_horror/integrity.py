"""What a stored d100 Horror campaign must hold to."""

from functools import partial

from gorefest_desktop.campaign.integrity.audit import Audit, Findings, at, require, usable
from gorefest_desktop.campaign.integrity.game_parts import GameParts
from gorefest_desktop.campaign.integrity.numbers import COUNT, Bounds, between, capped
from gorefest_desktop.games.common import MAX_AMOUNT, Rating
from gorefest_desktop.games.d100_horror.chases.track import MAX_NODES, MIN_NODES
from gorefest_desktop.games.d100_horror.rules.check import DIFFICULTIES, GRADES, MAX_BONUS
from gorefest_desktop.games.d100_horror.rules.people import greatest, sanity_losses
from gorefest_desktop.games.d100_horror.state import (
    MAX_BUILD,
    MAX_MOV,
    MAX_RATING,
    MAX_SANITY,
    Attack,
    Blow,
    Chase,
    GameState,
    GameStep,
    Mind,
    Node,
    Obstacle,
    Runner,
    Stats,
    Vehicle,
)
from gorefest_desktop.structs import replace

HorrorAudit = Audit[Stats, GameState, GameStep]

_RATING = between(0, MAX_RATING)
_MOV = between(0, MAX_MOV)
_SANITY = between(0, MAX_SANITY)

_BOUNDS: Bounds = {
    Stats: {"hp": COUNT, "max_hp": between(1, MAX_AMOUNT), "san": _SANITY, "max_san": _SANITY, "mov": _MOV},
    Rating: {"value": _RATING},
    Attack: {"chance": _RATING},
    Vehicle: {"mov": _MOV, "build": between(1, MAX_BUILD), "hp": COUNT, "max_hp": COUNT},
    Mind: {"dawn": _SANITY, "lost_today": COUNT, "hours": COUNT, "bout": COUNT},
    Obstacle: {"difficulty": range(len(DIFFICULTIES)), "hp": COUNT, "max_hp": COUNT},
    Blow: {"grade": range(len(GRADES)), "bonus": between(-MAX_BONUS, MAX_BONUS)},
    Runner: {"node": COUNT, "adjustment": between(-1, 1), "left": between(-MAX_AMOUNT, MAX_AMOUNT)},
}


class HorrorIntegrity(GameParts[Stats, GameState, GameStep]):
    bounds = _BOUNDS

    def stats(self, findings: Findings, place: str, stats: Stats) -> Stats:
        vehicle, choking, loss = stats.vehicle, stats.choking, stats.sanity_loss
        if vehicle:
            vehicle = replace(vehicle, hp=capped(findings, f"{place}.vehicle.hp", vehicle.hp, vehicle.max_hp))
        if choking and not findings.passes(f"{place}.choking", choking.damage, _damage):
            choking = None
        if loss and not findings.passes(f"{place}.sanity_loss", loss, _losses):
            loss = ""
        return replace(
            stats,
            hp=capped(findings, f"{place}.hp", stats.hp, stats.max_hp),
            san=capped(findings, f"{place}.san", stats.san, stats.max_san),
            attacks=findings.kept(f"{place}.attacks", stats.attacks, lambda place, each: _damage(place, each.damage)),
            vehicle=vehicle,
            choking=choking,
            sanity_loss=loss,
        )

    def own(self, audit: HorrorAudit) -> None:
        chase = audit.state.own.chase
        nodes = tuple(_node(audit, f"own.chase.nodes[{n}]", each) for n, each in enumerate(chase.nodes))
        if not MIN_NODES <= len(nodes) <= MAX_NODES:
            problem = f"must hold from {MIN_NODES} to {MAX_NODES} nodes"
            audit.mend("own.chase.nodes", problem, "the track is made to fit")
            nodes = (*nodes, *[Node()] * (MIN_NODES - len(nodes)))[:MAX_NODES]
        runners = {
            key: replace(each, node=capped(audit, f"{at('own.chase.runners', key)}.node", each.node, len(nodes) - 1))
            for key, each in audit.kept_keys("own.chase.runners", chase.runners, audit.member).items()
        }

        def running(place: str, chase: Chase) -> None:
            audit.scene(f"{place}.scene", chase.scene)
            sides = {each.fleeing for each in chase.runners.values()}
            require(len(sides) == 2, f"{place}.runners", "needs someone fleeing and someone in pursuit")

        chase = replace(chase, nodes=nodes, runners=runners)
        if (chase.runners or chase.under_way) and not audit.passes("own.chase", chase, running):
            chase = Chase(nodes)
        misses = audit.kept_values("own.misses", audit.state.own.misses, partial(_blow, audit), sure=True)
        audit.set_own(replace(audit.state.own, chase=chase, misses=misses))

    def step(self, audit: HorrorAudit, place: str, step: GameStep) -> None:
        audit.member(f"{place}.member", step.member)
        if step.blow:
            _blow(audit, f"{place}.blow", step.blow)
        if step.kind == "defence":
            require(step.blow and step.blow.answer, f"{place}.blow", "does not say how the blow is answered")
        if step.kind in ("speed", "delay", "barrier"):
            require(step.member in audit.state.own.chase.runners, f"{place}.member", "is not in the chase")
        if step.kind == "sanity":
            _losses(f"{place}.dice", step.dice)
        elif step.kind in ("damage", "poison", "loss", "barrier"):
            usable(f"{place}.dice", step.dice, greatest)


def _blow(audit: HorrorAudit, place: str, blow: Blow) -> None:
    audit.member(f"{place}.attacker", blow.attacker)
    audit.member(f"{place}.target", blow.target)
    if blow.answer and blow.answer.damage:
        _damage(f"{place}.answer", blow.answer.damage)


def _damage(place: str, dice: str) -> None:
    usable(f"{place}.damage", dice, greatest)


def _losses(place: str, text: str) -> None:
    usable(place, text, sanity_losses)


def _node(findings: Findings, place: str, node: Node) -> Node:
    obstacle = node.obstacle
    if obstacle and obstacle.damage and not findings.passes(f"{place}.obstacle", obstacle.damage, _damage):
        return replace(node, obstacle=None)
    return node
