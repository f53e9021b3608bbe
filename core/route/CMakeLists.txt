target_sources(searchlight_core PRIVATE audit.cpp graph_problem.cpp graph_search.cpp)

add_subdirectory(grid)
