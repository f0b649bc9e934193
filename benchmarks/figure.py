"""One measured figure, and the goal it is held to."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str = ""
    at_least: float | None = None
    at_most: float | None = None

    @property
    def met(self) -> bool:
        high_enough = self.at_least is None or self.value >= self.at_least
        return high_enough and (self.at_most is None or self.value <= self.at_most)

    @property
    def goal(self) -> str:
        if self.at_least is None:
            return "" if self.at_most is None else f"at most {self.at_most:g}"
        return (
            f"at least {self.at_least:g}"
            if self.at_most is None
            else f"{self.at_least:g} to {self.at_most:g}"
        )

    def __str__(self) -> str:
        verdict = f"goal: {self.goal}, {'met' if self.met else 'MISSED'}" if self.goal else ""
        return f"  {self.name:<62}{self.value:>12,.2f} {self.unit:<6}{verdict}".rstrip()
