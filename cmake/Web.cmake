# What differs on a web page. A file in a web/ folder takes the place of its layer's file of the
# same name, and of its _posix and _windows forms.

# Leaves this system's files in the list that is named. Elsewhere the page's are still compiled,
# for the sake of the warnings and the analysers.
function(choose_sources list)
  set(web_sources ${${list}})
  list(FILTER web_sources INCLUDE REGEX "/web/[^/]+$")
  list(REMOVE_ITEM ${list} ${web_sources})
  if(EMSCRIPTEN)
    foreach(source IN LISTS web_sources)
      get_filename_component(name ${source} NAME_WE)
      list(FILTER ${list} EXCLUDE REGEX "/${name}(_posix|_windows)?\\.c$")
    endforeach()
    list(APPEND ${list} ${web_sources})
  else()
    set(unused_sources ${unused_sources} ${web_sources} PARENT_SCOPE)
  endif()
  set(${list} ${${list}} PARENT_SCOPE)
endfunction()

# A JavaScript module and its WebAssembly, for packaging/web/page/program.js to start.
function(make_web_program target)
  set(folder ${PROJECT_SOURCE_DIR}/packaging/web)
  target_link_options(${target} PRIVATE @${folder}/link-options.txt
    --js-library=${folder}/imports.js)
  set_target_properties(${target} PROPERTIES
    LINK_DEPENDS "${folder}/link-options.txt;${folder}/imports.js")
endfunction()

function(tune_for_web)
  # The title waits for the program's download, and a frame's time goes on painting.
  target_compile_options(core PRIVATE -Os)
  # The painter's vectors and copies become WebAssembly's own, with no call to JavaScript.
  target_compile_options(platform PRIVATE -msimd128 -mbulk-memory)
endfunction()
