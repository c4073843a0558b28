find_package(nlohmann_json REQUIRED)

add_tests(cli cli nlohmann_json::nlohmann_json)
