netloupe_library(netloupe_translations .)
target_link_libraries(netloupe_translations PUBLIC Qt6::Core)

file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
qt_add_lrelease(netloupe_translations TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(netloupe_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
