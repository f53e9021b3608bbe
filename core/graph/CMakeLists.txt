target_sources(searchlight_core PRIVATE
  dimacs.cpp ends.cpp graph.cpp graph_text.cpp measured_h.cpp name_order.cpp source_line.cpp
  text_editor.cpp words.cpp)
