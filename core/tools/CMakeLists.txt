# Short native programs on top of the library.
foreach(tool IN ITEMS push4_console solve_connect4 tune_push4)
  add_executable(${tool} ${tool}.cpp)
  target_link_libraries(${tool} PRIVATE Searchlight::core)
endforeach()

find_package(Threads REQUIRED)
add_executable(build_book build_book.cpp book/book_job.cpp)
target_include_directories(build_book PRIVATE .)
target_link_libraries(build_book PRIVATE Searchlight::core Threads::Threads)
