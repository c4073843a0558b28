add_part(view MAY_INCLUDE sim platform)
