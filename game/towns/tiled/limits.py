"""How large a map may be. Each limit is checked before the work that it guards."""

SQUARES = 256
LAYERS = 64
FILE_BYTES = 32 * 1024 * 1024
ELEMENTS = 1_500_000  # XML elements or JSON objects, in the map, its tilesets and its templates together
GROUP_DEPTH = 32
OBJECTS = 100_000
TILESETS = 256
TILES = 250_000
TILE_PIXELS = 2048
IMAGE_PIXELS = 100_000_000  # all the images together
COORDINATE = 10_000_000
