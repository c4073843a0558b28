find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

add_part(store MAY_INCLUDE sim USES nlohmann_json::nlohmann_json Threads::Threads)
# A save is a few dozen kilobytes, and fully optimising the JSON library only slows the build.
target_compile_options(store PRIVATE -O1)
