add_executable(soak main.c gestures.c monkey.c setting.c)
target_include_directories(soak PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(soak PRIVATE app)
needs_assets(soak)
