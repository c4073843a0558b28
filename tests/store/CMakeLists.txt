find_package(nlohmann_json REQUIRED)

add_tests(store store bot nlohmann_json::nlohmann_json)
target_compile_definitions(store_tests PRIVATE TALLOWDEEP_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
