add_part(screens MAY_INCLUDE view store bot)
