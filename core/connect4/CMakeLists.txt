target_sources(searchlight_core PRIVATE game.cpp player.cpp)
