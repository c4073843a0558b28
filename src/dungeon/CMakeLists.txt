add_part(dungeon MAY_INCLUDE content)
