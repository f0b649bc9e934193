"""The game's colours: ochre, rust, bone, dark walnut and a little turquoise."""

from dataclasses import dataclass

Colour = tuple[int, ...]  # Red, green, blue and, optionally, alpha.

INK = (46, 29, 19)
FADED_INK = (104, 76, 52)
WALNUT = (58, 36, 23)
SOOT = (22, 13, 9)
BONE = (245, 234, 208)
SAND = (214, 192, 152)
OCHRE = (222, 164, 62)
BRASS = (204, 160, 78)
GOLD = (255, 214, 112)
RUST = (166, 58, 34)
BLOOD = (128, 26, 24)
SAGE = (84, 118, 62)
TURQUOISE = (72, 200, 192)
WHITE = (255, 255, 255)


@dataclass(frozen=True, slots=True)
class SeatLook:
    """Seats differ by emblem as well as colour, for players who cannot tell the colours apart."""

    colour: Colour
    emblem: str


SEATS = (
    SeatLook((190, 54, 42), "star"),
    SeatLook((46, 104, 178), "spade"),
    SeatLook((204, 144, 24), "horseshoe"),
    SeatLook((30, 146, 144), "diamond"),
    SeatLook((130, 76, 164), "moon"),
    SeatLook((88, 136, 48), "cactus"),
)


def mix(start: Colour, end: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(start[:3], end[:3], strict=True))


def faded(colour: Colour, alpha: int) -> Colour:
    return (*colour[:3], alpha)
