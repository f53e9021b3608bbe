target_sources(searchlight_core PRIVATE graph.cpp graph_text.cpp name_order.cpp words.cpp)
