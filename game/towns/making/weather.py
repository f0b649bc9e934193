"""The finishing touches that every town gets. None of them changes a square's terrain."""

from game.towns.making.plan import Plan, area


def weather(plan: Plan) -> None:
    for cell in (*plan.layers["Street"], *plan.layers["Mud"]):
        plan.layers["Grass"].pop(cell, None)
    _reeds(plan)
    _crags(plan)
    squares, country = plan.squares(), plan.open_country()
    plan.scatter(["cracked-earth"], len(squares) // 150, [c for c in squares if not plan.holds(c, "Grass")])
    plan.scatter(
        ["hoofprints"] * 8 + ["pebbles"] * 2 + ["tumbleweed"], len(squares) // 55, plan.layers["Street"]
    )
    plan.scatter(["flowers", "tuft"], len(plan.layers["Grass"]) // 6, plan.layers["Grass"])
    plan.scatter(["tuft", "tuft", "pebbles"], len(country) // 11, country)
    plan.scatter(["skull", "wheel", "tumbleweed"], len(squares) // 240, country)


def _reeds(plan: Plan) -> None:
    for x, y in plan.layers["Water"]:
        shore = any(map(plan.bare, area(x - 1, y - 1, 3, 3)))
        if shore and not plan.holds((x, y), "Decoration") and plan.rng.random() < 0.22:
            plan.put("reeds", x, y)


def _crags(plan: Plan) -> None:
    rock = list(plan.layers["Rock"])
    for name, share in (("mesa", 0.3), ("butte", 0.3), ("crag", 0.25), ("spur", 0.3)):
        for x, y in plan.rng.sample(rock, int(len(rock) * share)):
            cells = filter(plan.contains, area(x, y, *plan.tileset[name].size()))
            if all(plan.holds(cell, "Rock") and not plan.holds(cell, "Props") for cell in cells):
                plan.put(name, x, y)
