add_test(NAME Install.CanBeMovedAndStartedFromAnyFolder
    COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/scratch
        -P ${CMAKE_CURRENT_SOURCE_DIR}/install_test.cmake)
