netloupe_library(netloupe_io_run .)
target_link_libraries(netloupe_io_run PUBLIC netloupe_io)
