find_package(benchmark REQUIRED)

foreach(name IN ITEMS floor_bench play_bench)
    add_executable(${name} ${name}.cpp)
    target_include_directories(${name} PRIVATE ..)
    target_link_libraries(${name} PRIVATE screens benchmark::benchmark)
    # What is timed lies in the libraries.
    target_compile_options(${name} PRIVATE -O0)
endforeach()
