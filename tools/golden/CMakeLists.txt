add_executable(golden main.c)
target_link_libraries(golden PRIVATE autoplay)
needs_assets(golden)
