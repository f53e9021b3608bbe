file(GLOB bindings CONFIGURE_DEPENDS bindings/*.cpp)
add_executable(searchlight ${bindings})
target_link_libraries(searchlight PRIVATE Searchlight::core embind)
set_target_properties(searchlight PROPERTIES SUFFIX .mjs)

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
