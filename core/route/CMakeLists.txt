target_sources(searchlight_core PRIVATE graph_problem.cpp graph_search.cpp)

add_subdirectory(grid)
