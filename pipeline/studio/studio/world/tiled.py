"""Writes the tileset and the town in Tiled's formats."""

import base64
import struct
import zlib
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from studio.canvas import Point
from studio.world import terrain
from studio.world.brush import TILE
from studio.world.catalog import BLOCKING, LAYER_OF, TERRAINS
from studio.world.layout import SIZE, SPAWN
from studio.world.tileset import COLUMNS, Tileset
from studio.world.town import CELLS, Town

VERSION = "1.8"
OWN_IDS = 100_000
"""Where a painted copy numbers its new layers and objects from, clear of the base map's."""
WANG_ORDER = (terrain.TOP_RIGHT, terrain.BOTTOM_RIGHT, terrain.BOTTOM_LEFT, terrain.TOP_LEFT)


def element(parent: Element | None, tag: str, /, **attributes: object) -> Element:
    """A new element, appended to its parent if it has one."""
    texts = {key: str(value) for key, value in attributes.items()}
    return Element(tag, texts) if parent is None else SubElement(parent, tag, texts)


def write(root: Element, path: Path) -> None:
    """Writes an XML file, indented as Tiled does."""
    indent(root, " ")
    text = tostring(root, encoding="unicode").replace(" />", "/>")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n', encoding="utf-8", newline="\n")


def tile_elements(tileset: Tileset) -> list[Element]:
    """The tiles that block, move or belong to a prop, in order of id."""
    tiles = {}
    for name, piece in tileset.pieces.items():
        for x, y in tileset.cells(name):
            frames = tileset.frames(name, x, y)
            tile = element(None, "tile", id=frames[0])
            properties = element(None, "properties")
            if piece.role(x, y) in BLOCKING:
                element(properties, "property", name="collides", type="bool", value="true")
            if prop := piece.prop(name, x):
                element(properties, "property", name="layer", value=LAYER_OF[piece.role(x, y)])
                element(properties, "property", name="prop", value=prop)
            if len(properties):
                tile.append(properties)
            if len(frames) > 1:
                animation = element(tile, "animation")
                for frame in frames:
                    element(animation, "frame", tileid=frame, duration=piece.frame_ms)
            if len(tile):
                tiles[frames[0]] = tile
    return [tiles[key] for key in sorted(tiles)]


def write_tileset(tileset: Tileset, path: Path) -> None:
    """Writes the sheet and its description, with a corner set for Tiled's terrain brush per terrain."""
    image = path.with_suffix(".png")
    tileset.sheet.save(image)
    root = element(
        None,
        "tileset",
        version=VERSION,
        name=path.stem,
        tilewidth=TILE,
        tileheight=TILE,
        tilecount=COLUMNS * tileset.rows,
        columns=COLUMNS,
    )
    element(root, "image", source=image.name, width=tileset.sheet.width, height=tileset.sheet.height)
    root.extend(tile_elements(tileset))
    sets = element(root, "wangsets")
    for name in TERRAINS:
        wangset = element(sets, "wangset", name=name, type="corner", tile=tileset.tile(name, 1, 1))
        layer = LAYER_OF[tileset.pieces[name].role(0, 0)]
        element(element(wangset, "properties"), "property", name="layer", value=layer)
        element(wangset, "wangcolor", name=name, color="#ff0000", tile=-1, probability=1)
        for y, row in enumerate(terrain.LAYOUT):
            for x, corners in enumerate(row):
                wangid = ",".join(f"0,{int(bool(corners & bit))}" for bit in WANG_ORDER)
                element(wangset, "wangtile", tileid=tileset.tile(name, x, y), wangid=wangid)
    write(root, path)


def packed(data: bytes) -> str:
    """Bytes in zlib and base64."""
    return base64.b64encode(zlib.compress(data, 9)).decode()


def write_map(town: Town, tileset_file: str, path: Path, base: Path | None = None, theme: str = "") -> None:
    """Writes the tile layers and the places; with a `base`, as a painted copy of it that suits a `theme`."""
    places: list[tuple[str, dict[str, str], Point]] = [("spawn", {}, SPAWN)]
    places += [(name, {"type": "spot"}, cell) for name, cell in town.spots.items()]
    root = element(
        None,
        "map",
        version=VERSION,
        orientation="orthogonal",
        renderorder="right-down",
        width=SIZE,
        height=SIZE,
        tilewidth=TILE,
        tileheight=TILE,
        infinite=0,
        nextlayerid=OWN_IDS if base else len(town.layers) + 2,
        nextobjectid=OWN_IDS if base else len(places) + 1,
    )
    if base:
        properties = element(root, "properties")
        element(properties, "property", name="painted_over", value=packed(base.read_bytes()))
        element(properties, "property", name="suits", value=theme)
    element(root, "tileset", firstgid=1, source=tileset_file)
    for number, (name, tiles) in enumerate(town.layers.items(), 1):
        layer = element(root, "layer", id=number, name=name, width=SIZE, height=SIZE)
        gids = [tiles.get(cell, -1) + 1 for cell in CELLS]
        if base:
            data = element(layer, "data", encoding="base64", compression="zlib")
            data.text = packed(struct.pack(f"<{len(gids)}I", *gids))
        else:
            rows = (",".join(map(str, gids[start : start + SIZE])) for start in range(0, len(gids), SIZE))
            element(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    group = element(root, "objectgroup", id=len(town.layers) + 1, name="Places")
    for number, (name, kind, (x, y)) in enumerate(places, 1):
        place = element(
            group, "object", id=number, name=name, **kind, x=x * TILE + TILE // 2, y=y * TILE + TILE // 2
        )
        element(place, "point")
    write(root, path)
