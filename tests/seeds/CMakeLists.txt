# Needs neither GoogleTest nor SDL, so that it also builds with another standard library.
add_executable(known_seeds known_seeds.cpp)
target_include_directories(known_seeds PRIVATE ..)
target_link_libraries(known_seeds PRIVATE bot)

set(arguments ${PROJECT_SOURCE_DIR}/assets ${CMAKE_CURRENT_SOURCE_DIR}/catalogue.txt)
add_test(NAME KnownSeeds.GiveTheRecordedFloorsAndRuns COMMAND known_seeds check ${arguments})
add_custom_target(check-seeds COMMAND known_seeds check ${arguments} VERBATIM)
add_custom_target(record-seeds COMMAND known_seeds record ${arguments} VERBATIM)
