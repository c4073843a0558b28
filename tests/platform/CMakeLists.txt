add_tests(platform platform)
