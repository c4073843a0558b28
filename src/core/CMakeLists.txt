find_package(tomlplusplus REQUIRED)

add_part(core)
# The system's compiled fmt saves seconds on each file that uses it, but suits only libstdc++.
if(CMAKE_CXX_FLAGS MATCHES "-stdlib=libc\\+\\+")
    target_link_libraries(core PUBLIC fmt::fmt-header-only)
else()
    target_link_libraries(core PUBLIC fmt::fmt)
endif()
target_include_directories(core SYSTEM PRIVATE
    $<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>)
