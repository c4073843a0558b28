add_tests(content content)
