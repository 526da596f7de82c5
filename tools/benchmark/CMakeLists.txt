add_executable(benchmark main.c allocations.c frames.c journey.c levels.c rules.c slow_disk.c seeking.c take.c)
target_include_directories(benchmark PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(benchmark PRIVATE autoplay)
needs_assets(benchmark)
if(EMSCRIPTEN)
  # Allocations go uncounted there: the page's JavaScript needs malloc under its own name.
  make_web_program(benchmark)
else()
  target_link_options(benchmark PRIVATE
    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=IMG_Load,--wrap=fsync)
endif()

add_executable(floor floor.c)
target_link_libraries(floor PRIVATE
  PkgConfig::sdl2 PkgConfig::SDL2_image PkgConfig::SDL2_mixer PkgConfig::SDL2_ttf)
