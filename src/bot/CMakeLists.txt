add_part(bot MAY_INCLUDE sim)
