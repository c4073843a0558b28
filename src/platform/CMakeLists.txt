pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.18 SDL2_image SDL2_mixer)

add_part(platform MAY_INCLUDE core USES PkgConfig::SDL)
