# Each unit/test_*.c is one program, linked with all of support/. Each whole/test_*.py tests the
# game from outside.

# Stands in for tests that cannot be built or run, so that their absence is not taken for a pass.
function(add_missing_package_test name advice)
  message(WARNING "The game will build, but its tests need this package:\n${advice}")
  string(STRIP "${advice}" advice)
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "Missing: ${advice}")
  set_tests_properties(${name} PROPERTIES WILL_FAIL ON)
endfunction()

find_modules(missing cmocka)
if(missing)
  add_missing_package_test(unit_tests "${missing}")
else()
  file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
  add_library(support STATIC ${support_sources})
  target_include_directories(support PUBLIC .)
  target_compile_definitions(support PUBLIC _DEFAULT_SOURCE PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
  target_link_libraries(support PUBLIC app PkgConfig::cmocka)
  needs_assets(support)

  file(GLOB sources CONFIGURE_DEPENDS unit/test_*.c)
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "test_computer\\.c$") # it needs POSIX
  endif()
  if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    list(FILTER sources EXCLUDE REGEX "test_slow_disk\\.c$") # it takes fsync's place
  endif()
  foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE support)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300)
  endforeach()
endif()

find_program(PYTHON python3)
if(NOT PYTHON)
  package_advice(command:python3 missing)
  add_missing_package_test(whole_tests "${missing}")
else()
  file(GLOB sources CONFIGURE_DEPENDS whole/test_*.py)
  foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    add_test(NAME ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/whole
      COMMAND ${CMAKE_COMMAND} -E env GAME_PROGRAM=$<TARGET_FILE:cancelling-cancer>
        PYTHONPATH=${PROJECT_SOURCE_DIR}/scripts/control ${PYTHON} -B -m unittest --verbose ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 SKIP_REGULAR_EXPRESSION "OK \\(skipped=")
  endforeach()
endif()

# The programs that proofread run again in each other language, and in a made-up one.
if(PYTHON AND TARGET support)
  set(pseudo ${CMAKE_CURRENT_BINARY_DIR}/pseudo.mo)
  add_test(NAME make_pseudo
    COMMAND ${PYTHON} -B ${PROJECT_SOURCE_DIR}/scripts/words/translations.py pseudo ${pseudo})
  set_tests_properties(make_pseudo PROPERTIES FIXTURES_SETUP pseudo)
  file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/languages/*.mo)
  foreach(catalogue IN LISTS pseudo catalogues)
    get_filename_component(code ${catalogue} NAME_WE)
    foreach(subject text_layout editor_screen patrol_view patrol_rest_screen browser_screens)
      add_test(NAME proofread_${code}_${subject} COMMAND test_${subject})
      set_tests_properties(proofread_${code}_${subject} PROPERTIES TIMEOUT 300
        ENVIRONMENT PROOFREAD_LANGUAGE=${catalogue} FIXTURES_REQUIRED ${code})
    endforeach()
  endforeach()
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  foreach(program Xvfb openbox xdotool)
    find_program(${program}_PATH ${program})
    if(NOT ${program}_PATH)
      package_advice(command:${program} missing)
      message(WARNING "The tests in a real window will be skipped without:\n${missing}")
    endif()
  endforeach()
endif()
