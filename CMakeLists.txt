cmake_minimum_required(VERSION 3.16)
project(cancelling-cancer VERSION 1.0.0 LANGUAGES C)

option(WARNINGS_ARE_ERRORS "Fail the build on any compiler warning" OFF)
option(SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  file(STRINGS cmake/warnings.txt warnings)
  add_compile_options(${warnings} $<$<BOOL:${WARNINGS_ARE_ERRORS}>:-Werror>)
endif()
if(SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
    -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

include(cmake/Assets.cmake)
include(cmake/Packages.cmake)
include(cmake/Web.cmake)
# The least versions are those that brought SDL's fine wheel, the mixer's choice of device, the
# fonts' subpixel hinting and cJSON's parsing by length.
find_modules(missing sdl2>=2.0.18 SDL2_image>=2.0.0 SDL2_mixer>=2.0.2 SDL2_ttf>=2.0.18
  libcjson>=1.7.13 libunibreak>=1.1)
if(missing)
  message(FATAL_ERROR "The game needs these packages, which scripts/play can install:\n${missing}")
endif()
if(WIN32)
  include(cmake/Windows.cmake)
endif()

# Sources are found by folder, so that a new game needs no entry here.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/*.c)
file(GLOB_RECURSE platform_sources CONFIGURE_DEPENDS src/platform/*.c)
file(GLOB_RECURSE app_sources CONFIGURE_DEPENDS src/app/*.c)
list(REMOVE_ITEM core_sources ${platform_sources} ${app_sources} ${PROJECT_SOURCE_DIR}/src/main.c)
choose_sources(platform_sources)
choose_sources(app_sources)

# The rules, the views and the screens: everything that needs neither SDL nor the system.
add_library(core STATIC ${core_sources})
target_include_directories(core PUBLIC include src)
# cJSON's module names the header's own folder; the sources include <cjson/cJSON.h>.
target_include_directories(core SYSTEM PUBLIC ${libcjson_INCLUDEDIR})
target_link_libraries(core PUBLIC PkgConfig::libcjson PkgConfig::libunibreak
  $<$<PLATFORM_ID:Linux,FreeBSD>:m>)

add_library(platform STATIC ${platform_sources})
if(APPLE)
  # Elsewhere the C library has it, or Windows converts text by itself.
  target_link_libraries(platform PRIVATE iconv)
endif()
target_compile_definitions(platform PRIVATE _DEFAULT_SOURCE)
target_link_libraries(platform PUBLIC core
  PkgConfig::sdl2 PkgConfig::SDL2_image PkgConfig::SDL2_mixer PkgConfig::SDL2_ttf)

add_library(app STATIC ${app_sources})
target_compile_definitions(app PRIVATE GAME_VERSION="${PROJECT_VERSION}")
target_link_libraries(app PUBLIC platform)

add_executable(cancelling-cancer src/main.c)
target_link_libraries(cancelling-cancer PRIVATE app)
needs_assets(cancelling-cancer)
if(WIN32)
  make_windows_application(cancelling-cancer)
elseif(EMSCRIPTEN)
  tune_for_web()
  make_web_program(cancelling-cancer)
endif()
include(cmake/Install.cmake)

add_subdirectory(tools)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
  add_library(unused OBJECT ${unused_sources})
  target_link_libraries(unused PRIVATE app)
endif()
