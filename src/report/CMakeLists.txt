find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

add_part(report MAY_INCLUDE bot USES nlohmann_json::nlohmann_json Threads::Threads)
