if(TALLOWDEEP_TESTS)
    find_package(CLI11 REQUIRED)
    pkg_check_modules(SNDFILE REQUIRED IMPORTED_TARGET sndfile)

    add_part(baking MAY_INCLUDE core platform USES PkgConfig::SNDFILE)

    add_executable(bake main.cpp)
    target_link_libraries(bake PRIVATE baking CLI11::CLI11)
endif()
