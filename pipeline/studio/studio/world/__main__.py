"""Draws everything in the world and writes it into the project."""

import json

from studio.canvas import Canvas
from studio.paths import ART, ASSETS, MAPS
from studio.world.backdrops import backdrop
from studio.world.catalog import catalog
from studio.world.frames import frames
from studio.world.gate import gate
from studio.world.icons import icons
from studio.world.ornaments import lesson_sign
from studio.world.plans import PLANS
from studio.world.quarter import Quarter
from studio.world.themes import THEMES, palette
from studio.world.tiled import write_map, write_tileset
from studio.world.tileset import Tileset
from studio.world.title import title
from studio.world.town import Town


def write_themes(tiles: Canvas) -> None:
    """Writes each theme's pictures, and the list that names them."""
    entries = []
    for theme in THEMES:
        entry = {"id": theme.id, "name": theme.name, "weather": theme.weather, "light": f"#{theme.light}"}
        if swaps := theme.swaps(tiles):
            entry["palette"] = f"art/palettes/{theme.id}.png"
            palette(swaps).save(ASSETS / entry["palette"])
        entry["backdrop"] = f"art/backdrops/{theme.id}.png"
        backdrop(theme).save(ASSETS / entry["backdrop"])
        entries.append(entry)
    (ASSETS / "themes.json").write_text(json.dumps(entries, indent=2) + "\n", encoding="utf-8", newline="\n")


def main() -> None:
    """Writes every file."""
    for folder, pictures in (("ui", frames()), ("icons", icons())):
        for name, picture in pictures.items():
            picture.save(ART / folder / f"{name}.png")
    gate().save(ART / "gate.png")
    tileset = Tileset(catalog())
    lesson_sign().save(ART / "sign.png")
    write_tileset(tileset, MAPS / "tiles.tsx")
    write_map(Town(tileset), "tiles.tsx", MAPS / "town.tmx")
    manifest = json.loads((ASSETS / "project.json").read_text(encoding="utf-8"))
    themes = {entry["id"]: entry["theme"] for entry in manifest["maps"]}
    for number, plan in enumerate(PLANS, 1):
        path = MAPS / f"{number:02}-{plan.id}.tmx"
        write_map(Quarter(tileset, plan), "tiles.tsx", path, MAPS / "town.tmx", themes[plan.id])
    write_themes(tileset.sheet)
    title().save(ART / "title.png")


if __name__ == "__main__":
    main()
