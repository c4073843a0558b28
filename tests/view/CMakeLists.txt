add_tests(view view)
