add_tests(platform platform PkgConfig::SDL)
