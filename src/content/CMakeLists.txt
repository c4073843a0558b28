add_part(content MAY_INCLUDE core)
