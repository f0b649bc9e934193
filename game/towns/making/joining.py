"""Chooses the form of each wall, fence, rail and shore, so that it joins its neighbours."""

from game.towns.making.plan import Laid, Plan
from game.towns.making.tileset import ACROSS, DOWN, EAST, NORTH, SOUTH, STEPS, WEST, Cell, patch_form

_OPPOSITE = {NORTH: SOUTH, EAST: WEST, SOUTH: NORTH, WEST: EAST}


def _form(plan: Plan, layer: dict[Cell, Laid], cell: Cell) -> int:
    laid = layer[cell]
    piece = plan.tileset[laid.piece]
    if not piece.brush:
        return laid.form
    joined = beyond = twins = 0
    for side, (dx, dy) in STEPS.items():
        x, y = cell[0] + dx, cell[1] + dy
        if not plan.contains((x, y)):
            beyond |= side
            x, y = min(max(x, 0), plan.width - 1), min(max(y, 0), plan.height - 1)
        if (x, y) in layer and plan.tileset[layer[x, y].piece].brush == piece.brush:
            joined |= side
            twins |= side if layer[x, y].piece == laid.piece else 0
    if piece.patch:
        return patch_form(joined)
    joined &= (ACROSS | DOWN) & ~beyond
    if laid.piece != piece.brush:
        # A window, door or gate lies along its wall. Two doors side by side make one double door.
        run = ACROSS if (joined & ACROSS).bit_count() >= (joined & DOWN).bit_count() else DOWN
        return run & ~twins if run & ~twins in piece.forms else run
    # A line that runs straight at the edge of the town carries on past it.
    return joined | _OPPOSITE.get(joined, 0) & beyond


def _ends_under_walls(plan: Plan) -> dict[Cell, Laid]:
    """A fence that stops at a wall runs on under it, so that no gap shows."""
    fences, ends = plan.layers["Fences"], {}
    for (x, y), laid in fences.items():
        form = _form(plan, fences, (x, y))
        for side, opposite in _OPPOSITE.items():
            ahead = x + STEPS[side][0], y + STEPS[side][1]
            if form == opposite and plan.holds(ahead, "Walls"):
                ends[ahead] = Laid(plan.tileset[laid.piece].brush, 0, 0)
    return ends


def joined_layer(plan: Plan, name: str) -> dict[Cell, Laid]:
    """One layer of the plan, with every piece in its final form."""
    layer = plan.layers[name] | (_ends_under_walls(plan) if name == "Fences" else {})
    # The topmost class decides a square, so water under a bridge would make the bridge impassable.
    decoration = plan.layers["Decoration"] if name == "Water" else {}
    bridged = {cell for cell, laid in decoration.items() if laid.piece == "bridge"}
    return {
        cell: Laid(laid.piece, _form(plan, layer, cell), laid.luck, laid.part)
        for cell, laid in layer.items()
        if cell not in bridged
    }
