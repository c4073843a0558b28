find_package(benchmark REQUIRED)

add_executable(floor_bench floor_bench.cpp)
target_include_directories(floor_bench PRIVATE ..)
target_link_libraries(floor_bench PRIVATE dungeon benchmark::benchmark)
target_compile_definitions(floor_bench PRIVATE ASSETS_FOLDER="${PROJECT_SOURCE_DIR}/assets")
