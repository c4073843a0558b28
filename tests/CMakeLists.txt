find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
# The game needs less, but a virtual pad that rumbles came with this version.
pkg_check_modules(SDL_FOR_TESTS REQUIRED sdl2>=2.24)
include(GoogleTest)

add_library(test_support INTERFACE)
target_include_directories(test_support INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support INTERFACE GTest::gtest_main GTest::gmock rapidcheck)

# Makes the calling folder the program NAME_tests. It runs beside the game, where "assets" is the content.
function(add_tests name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
    # The time goes into the code under test; optimising assertions only slows the build.
    target_compile_options(${name}_tests PRIVATE -O0)
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
        PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1" TIMEOUT 300)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
