# Needs no GoogleTest, so that it also builds with another standard library.
add_executable(soak soak.cpp)
target_include_directories(soak PRIVATE ..)
target_link_libraries(soak PRIVATE screens PkgConfig::SDL)

add_test(NAME Soak.RandomInputLeavesEveryScreen COMMAND soak minutes 2 WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
add_test(NAME Soak.ThirtyItemsOnEveryFloor COMMAND soak sets 6 WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
