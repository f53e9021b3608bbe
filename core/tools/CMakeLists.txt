# Short native programs on top of the library.
foreach(tool IN ITEMS push4_console tune_push4)
  add_executable(${tool} ${tool}.cpp)
  target_link_libraries(${tool} PRIVATE Searchlight::core)
endforeach()
