find_package(nlohmann_json REQUIRED)

add_tests(cli cli nlohmann_json::nlohmann_json)
target_compile_definitions(cli_tests PRIVATE EXAMPLE_MOD="${PROJECT_SOURCE_DIR}/docs/example-mod")
