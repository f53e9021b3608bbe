set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS opening_book.txt)
file(READ opening_book.txt book_text)
configure_file(built_in.cpp.in built_in.cpp @ONLY)

target_sources(searchlight_core PRIVATE book.cpp ${CMAKE_CURRENT_BINARY_DIR}/built_in.cpp)
