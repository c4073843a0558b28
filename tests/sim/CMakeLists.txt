add_tests(sim sim)
