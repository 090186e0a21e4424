add_executable(netloupe-cli)
netloupe_add_folders(netloupe-cli . compare edit evaluate fit quantize render run)
target_link_libraries(netloupe-cli PRIVATE netloupe_io netloupe_io_run netloupe_runtime netloupe_analysis
                      netloupe_report netloupe_drawing netloupe_edit_support netloupe_translations)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS NETLOUPE_VERSION="${PROJECT_VERSION}")
add_dependencies(netloupe-cli netloupe-worker)
