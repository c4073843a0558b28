add_tests(dungeon dungeon)
