netloupe_sources(sources .)
target_sources(netloupe-cli PRIVATE ${sources})
target_link_libraries(netloupe-cli PRIVATE netloupe_compare)
