add_tests(core core)
