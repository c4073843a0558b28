add_tests(play screens report PkgConfig::SDL)
