add_tests(view view)
target_compile_definitions(view_tests PRIVATE TALLOWDEEP_FRAMES="${CMAKE_CURRENT_SOURCE_DIR}/frames")
