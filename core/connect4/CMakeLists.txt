target_sources(searchlight_core PRIVATE game.cpp grading.cpp player.cpp)

add_subdirectory(book)
add_subdirectory(solver)
