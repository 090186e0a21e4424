netloupe_library(netloupe_edit . kinds)
target_link_libraries(netloupe_edit PUBLIC netloupe_model PRIVATE netloupe_analysis)
