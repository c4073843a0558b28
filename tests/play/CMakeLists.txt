add_tests(play screens report)
