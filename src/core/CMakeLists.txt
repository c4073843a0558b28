find_package(tomlplusplus REQUIRED)

add_part(core)
# Header-only, so that a build with another standard library needs nothing compiled by the system.
target_link_libraries(core PUBLIC fmt::fmt-header-only)
target_include_directories(core SYSTEM PRIVATE
    $<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>)
