"""Making towns: a plan of named pieces, furnished buildings, a generator, and writing plans as Tiled maps."""
