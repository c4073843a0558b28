add_tests(play screens)
