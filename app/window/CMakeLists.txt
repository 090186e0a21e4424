# A library, so that the tests drive the same window as the program does.
add_library(netloupe_window STATIC LocalServices.cpp LocalServices.h)
target_link_libraries(netloupe_window PUBLIC netloupe_widgets PRIVATE netloupe_edit_support netloupe_io_run netloupe_runtime)

add_executable(netloupe main.cpp)
target_link_libraries(netloupe PRIVATE netloupe_window netloupe_translations)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS NETLOUPE_VERSION="${PROJECT_VERSION}")
add_dependencies(netloupe netloupe-worker)
