add_part(sim MAY_INCLUDE dungeon)
