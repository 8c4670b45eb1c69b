"""Laying out the chase track."""

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.common import check_range
from gorefest_desktop.games.content import Stretch, Track, TrackRunner
from gorefest_desktop.games.d100_horror.rules.people import check_dice
from gorefest_desktop.games.d100_horror.state import Chase, HorrorMove, Node, State
from gorefest_desktop.names import checked_name
from gorefest_desktop.structs import replace

MIN_NODES, MAX_NODES = 2, 60


def node_name(chase: Chase, index: int) -> str:
    return chase.nodes[index].name or f"node {index + 1}"


def described(chase: Chase) -> Track:
    """Without the rolls, damage and HP, which are the GM's."""
    stretches = (
        Stretch(node.name, each.name, each.kind) if (each := node.obstacle) and not each.broken else Stretch(node.name)
        for node in chase.nodes
    )
    runners = (TrackRunner(key, runner.node, runner.fleeing) for key, runner in chase.runners.items())
    return Track(tuple(stretches), tuple(runners))


def lead(state: State) -> int | None:
    """How many nodes the hindmost quarry has on the foremost pursuer. None unless both sides have someone standing."""
    running = [runner for key, runner in state.own.chase.runners.items() if state.members[key].status == "standing"]
    quarry, pursuers = ([each.node for each in running if each.fleeing == fleeing] for fleeing in (True, False))
    return min(quarry) - max(pursuers) if quarry and pursuers else None


def set_node(move: HorrorMove, index: int, node: Node) -> None:
    chase = move.own.chase
    check_range("The node", index + 1, 1, len(chase.nodes))
    if obstacle := node.obstacle:
        if not obstacle.skill.strip():
            raise Refusal(f"Name the skill or characteristic that gets past the {obstacle.kind}.")
        obstacle = replace(
            obstacle,
            name=checked_name(obstacle.name.strip() or obstacle.kind.title()),
            skill=checked_name(obstacle.skill),
            damage=obstacle.damage.strip() and check_dice("Damage", obstacle.damage),
        )
    nodes = list(chase.nodes)
    nodes[index] = Node(node.name.strip() and checked_name(node.name), obstacle)
    if obstacle and index == len(nodes) - 1:  # it needs somewhere to lead
        nodes.append(Node())
    check_range("The number of nodes", len(nodes), MIN_NODES, MAX_NODES)
    move.label = move.label or "edit the track"
    move.own = replace(move.own, chase=replace(chase, nodes=tuple(nodes)))


def insert_node(move: HorrorMove, after: int) -> None:
    move.label = move.label or "add a node"
    nodes = move.own.chase.nodes
    _relay(move, (*nodes[: after + 1], Node(), *nodes[after + 1 :]), after + 1, 1)


def remove_node(move: HorrorMove, index: int) -> None:
    """Whoever stands there falls back one."""
    move.label = "remove a node"
    nodes = move.own.chase.nodes
    kept = (*nodes[:index], *nodes[index + 1 :])
    _relay(move, (*kept[:-1], replace(kept[-1], obstacle=None)), max(1, index), -1)


def clear_track(move: HorrorMove) -> None:
    if move.own.chase.runners:
        raise Refusal("End the chase before clearing its track.")
    move.label = "clear the track"
    move.own = replace(move.own, chase=Chase())


def _relay(move: HorrorMove, nodes: tuple[Node, ...], first_moved: int, by: int) -> None:
    check_range("The number of nodes", len(nodes), MIN_NODES, MAX_NODES)
    chase = move.own.chase
    runners = {key: replace(r, node=r.node + by * (r.node >= first_moved)) for key, r in chase.runners.items()}
    move.own = replace(move.own, chase=replace(chase, nodes=nodes, runners=runners))
