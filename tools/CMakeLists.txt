# Programs that measure the game. Each folder is one.

add_library(autoplay STATIC autoplay.c)
target_include_directories(autoplay PUBLIC .)
target_link_libraries(autoplay PUBLIC app)

add_subdirectory(balance)
add_subdirectory(golden)
add_subdirectory(soak)

# It runs under Xvfb or on a page, and counts allocations with the GNU linker's help.
if(CMAKE_SYSTEM_NAME STREQUAL Linux OR EMSCRIPTEN)
  add_subdirectory(benchmark)
endif()
