"""One measured figure, and the goal it is held to."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str = ""
    at_least: float | None = None
    at_most: float | None = None

    def __str__(self) -> str:
        goal = ""
        if self.at_least is not None and self.at_most is not None:
            met = self.at_least <= self.value <= self.at_most
            goal = f"goal: {self.at_least:g} to {self.at_most:g}, {'met' if met else 'MISSED'}"
        elif self.at_least is not None:
            goal = f"goal: at least {self.at_least:g}, {'met' if self.value >= self.at_least else 'MISSED'}"
        elif self.at_most is not None:
            goal = f"goal: at most {self.at_most:g}, {'met' if self.value <= self.at_most else 'MISSED'}"
        return f"  {self.name:<62}{self.value:>12,.2f} {self.unit:<6}{goal}".rstrip()
