target_sources(searchlight_core PRIVATE budget.cpp decimal.cpp phrases.cpp read_lines.cpp text.cpp)
