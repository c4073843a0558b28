find_package(CLI11 REQUIRED)

add_part(cli MAY_INCLUDE screens report store USES CLI11::CLI11)
set_source_files_properties(command_line.cpp PROPERTIES
    COMPILE_DEFINITIONS TALLOWDEEP_VERSION="${PROJECT_VERSION}"
    # It runs once, and optimising CLI11 only slows the build.
    COMPILE_OPTIONS -O0)

add_executable(tallowdeep main.cpp)
target_link_libraries(tallowdeep PRIVATE cli)
