target_sources(searchlight_core PRIVATE game.cpp grading.cpp player.cpp)
