file(GLOB bindings CONFIGURE_DEPENDS bindings/*.cpp boundary/*.cpp)
add_executable(searchlight ${bindings})
target_include_directories(searchlight PRIVATE .)
target_link_libraries(searchlight PRIVATE Searchlight::core embind)
set_target_properties(searchlight PROPERTIES SUFFIX .mjs)

# The page must stay small, and these spend their time on words or on passing values, not on search.
set(readers practice/* tour/by_hand/* tour/text/order_text graph/text_editor connect4/text_board
  space/chart game/monte_carlo/sketch)
list(TRANSFORM readers REPLACE .+ ${PROJECT_SOURCE_DIR}/core/\\0.cpp)
file(GLOB_RECURSE readers CONFIGURE_DEPENDS ${readers})
set(wordy connect4 csp_lessons csp_local graph marking practice push4 route space tiles tour
  tour_by_hand)
list(TRANSFORM wordy REPLACE .+ ${CMAKE_CURRENT_SOURCE_DIR}/bindings/\\0.cpp)
set_source_files_properties(${readers} ${wordy}
  TARGET_DIRECTORY searchlight searchlight_core PROPERTIES COMPILE_OPTIONS -Os)

target_link_options(searchlight PRIVATE
  -O3
  --no-entry
  -sEXPORT_ES6
  # src/binary.ts hands over the compiled module, so the glue needs no loader for Node.
  -sENVIRONMENT=web,worker
  -sINCOMING_MODULE_JS_API=instantiateWasm
  -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH
  -sSTACK_SIZE=1MB
  # The page's content security policy forbids eval.
  -sDYNAMIC_EXECUTION=0
  -sEMBIND_AOT)

# The module describes its own calls, and their types are written from that, by Emscripten's Node.
set(generated ${CMAKE_CURRENT_SOURCE_DIR}/src/generated.ts)
add_custom_command(OUTPUT ${generated}
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} generator/main.mjs ${CMAKE_CURRENT_BINARY_DIR} ${generated}
  DEPENDS searchlight generator/main.mjs generator/description.mjs
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  VERBATIM)
add_custom_target(searchlight_types ALL DEPENDS ${generated})
