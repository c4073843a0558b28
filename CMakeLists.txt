cmake_minimum_required(VERSION 3.22)
project(Tallowdeep VERSION 0.1.0 LANGUAGES CXX)

option(TALLOWDEEP_TESTS "Build the tests, the benchmarks and bake" ON)
option(TALLOWDEEP_FUZZ "Build the fuzzers, with Clang; see tests/fuzz/run" OFF)
option(TALLOWDEEP_SANITIZE "Build with the address and undefined-behaviour sanitizers, with Clang" OFF)
option(TALLOWDEEP_STRICT "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

# Each folder compiles as one file, which reads its headers once. Turn this off to rebuild single files faster.
option(TALLOWDEEP_UNITY "Compile each folder as one file" ON)
set(CMAKE_UNITY_BUILD ${TALLOWDEEP_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

find_program(CCACHE ccache)
if(CCACHE)
    # pcg-cpp names __TIME__ in a template that nothing here uses, which would defeat the cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=time_macros
        CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

# Designated initialisers leave members out on purpose, so that warning is off.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers
    $<$<BOOL:${TALLOWDEEP_STRICT}>:-Werror>)

if(TALLOWDEEP_SANITIZE OR TALLOWDEEP_FUZZ)
    set(CMAKE_CXX_FLAGS_RELEASE "-O1 -gline-tables-only -DNDEBUG")
    add_compile_definitions(_GLIBCXX_ASSERTIONS _LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()
if(TALLOWDEEP_FUZZ)
    # Tracing each comparison makes the rules several times slower, and the dictionary has the words.
    add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp -Wno-deprecated-declarations)
endif()

find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)

add_subdirectory(src)

if(TALLOWDEEP_TESTS)
    enable_testing()
    add_subdirectory(tests)
else()
    add_subdirectory(tests/seeds EXCLUDE_FROM_ALL)
    add_subdirectory(tests/soak EXCLUDE_FROM_ALL)
    add_subdirectory(tests/fuzz)
endif()
